"""The light theme's colours, from frontend/static/css/tokens.css."""

PAGE, CARD, INK, SOFT, LINE, RIM = "#faf7f0", "#ffffff", "#23201a", "#6b6456", "#e6e0d2", "#cfc7b4"
HUES = [
    ("#0f766e", "#bfe6df"),
    ("#a15c07", "#f8dfa8"),
    ("#6d45c4", "#ddd0f7"),
    ("#b0327f", "#f7cde4"),
    ("#4d7c0f", "#d5e9b0"),
    ("#475569", "#d3dae4"),
    ("#a8481a", "#fdd0b1"),
    ("#0b6f94", "#bfe5f6"),
    ("#70583f", "#e4d8c4"),
]
"""Each is a strong colour and its fill."""
