"""A slow counter that shares no code with the solver, and random boards to try it on."""

from puzzles.engine.board import Board, Clue, Shape


def cells_of(rectangle):
    row, col, height, width = rectangle
    return {(r, c) for r in range(row, row + height) for c in range(col, col + width)}


def candidates(board):
    """Map each clue's cell to the rectangles that fit it."""
    found = {clue[:2]: set() for clue in board.clues}
    for row in range(board.height):
        for col in range(board.width):
            for height in range(1, board.height - row + 1):
                for width in range(1, board.width - col + 1):
                    inside = [c for c in board.clues if row <= c.row < row + height and col <= c.col < col + width]
                    shapes = {"square": height == width, "wide": width > height, "tall": height > width}
                    if len(inside) > 1:
                        break
                    if inside and shapes.get(inside[0].shape, True) and inside[0].area in (None, height * width):
                        found[inside[0][:2]].add((row, col, height, width))
    return found


def solutions(board):
    legal = [(rectangle, cells_of(rectangle)) for options in candidates(board).values() for rectangle in options]

    def cover(free):
        if not free:
            yield frozenset()
            return
        corner = min(free)
        for rectangle, cells in legal:
            if rectangle[:2] == corner and cells <= free:
                yield from (rest | {rectangle} for rest in cover(free - cells))

    return list(cover(cells_of((0, 0, board.height, board.width))))


def random_board(rng, most=6):
    """Clue a random tiling, hiding much. Most such boards are ambiguous, and some are then made unsolvable."""
    width, height = rng.randint(1, most), rng.randint(2, most)
    free, clues = cells_of((0, 0, height, width)), []
    while free:
        h, w = rng.randint(1, 4), rng.randint(1, 4)
        if (cells := cells_of((*min(free), h, w))) <= free and (h * w > 1 or rng.random() < 0.2):
            free -= cells
            shape = "square" if h == w else "wide" if w > h else "tall"
            area = rng.choice([None, h * w]) if rng.random() > 0.03 else h * w + 1
            clues.append(Clue(*rng.choice(sorted(cells)), Shape(rng.choice([shape, "freeform"])), area))
    return Board(width, height, tuple(clues))
