"""Practice positions: boards part of the way through, where the next patch needs one technique."""
