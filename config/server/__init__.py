"""The server behind `tatami serve`: an event loop waits on the network, and threads run Django."""
