"""What is stored about one player. It is theirs to download, and goes with them."""
