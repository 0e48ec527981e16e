"""The pictures that chat apps show for a board's link."""
