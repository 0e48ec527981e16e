"""What the total of a board's numbers says about its size. It settles texts that could be read in two ways."""

from puzzles.engine.board import Board


def adds_up(board: Board) -> bool:
    """Every clue has a number, and together they fill the board."""
    return all(clue.area for clue in board.clues) and could_add_up(board)


def could_add_up(board: Board | None) -> bool:
    if not board:
        return False
    total, area = sum(clue.area or 1 for clue in board.clues), board.width * board.height
    return total == area if all(clue.area for clue in board.clues) else total <= area
