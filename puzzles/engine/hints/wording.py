"""The sentence for each kind of step."""

from puzzles.engine.board import Clue
from puzzles.engine.grid import Grid, Mask
from puzzles.engine.messages import Message, counted, plural
from puzzles.engine.naming import name_cells, name_clue, name_marked_clue, name_patch, name_subject
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique


def word_step(step: Step, position: Position, *, by_position: bool, follows: bool) -> Message:
    """`follows` says that the step comes after others of the same argument."""
    grid, clues = position.grid, position.board.clues
    if step.technique is Technique.AREA_COUNT:
        return _area_count(name_subject(clues[step.clue], by_position=by_position), step, by_position)
    clue = name_clue(clues[step.clue], by_position=by_position)
    if step.technique is Technique.ONLY_FIT:
        return _only_fit(clue, name_patch(grid.patch(step.cells)) if by_position else None, follows)
    cells = name_cells(grid.cells(step.cells)) if by_position else _name_marked_cells(step.cells, grid)
    if step.technique is Technique.ONLY_REACH:
        return _only_reach(clue, cells, follows)
    if step.technique is Technique.SHARED_CELLS:
        return _shared_cells(clue, cells, step.cells.bit_count(), follows)
    patch = name_patch(grid.patch(step.candidate)) if by_position else Message("dashed_patch", "the dashed patch")
    if step.technique is Technique.CHAIN:
        return Message(
            "chain",
            "If %(clue)s took %(patch)s, the moves that it forces would reach a dead end.",
            clue=clue,
            patch=patch,
        )
    if step.crowded is None:
        return Message(
            "look_ahead.stranded",
            "If %(clue)s took %(patch)s, no clue could cover %(cells)s.",
            clue=clue,
            patch=patch,
            cells=cells,
        )
    other = name_clue(clues[step.crowded], by_position=True) if by_position else name_marked_clue(clues[step.crowded])
    return Message(
        "look_ahead.crowded",
        "If %(clue)s took %(patch)s, %(other)s would have no room.",
        clue=clue,
        patch=patch,
        other=other,
    )


def word_hemmed_in(clue: Clue) -> Message:
    return Message(
        "only_fit.crosses",
        "Just one patch for %(clue)s stays on the board and clear of every cross.",
        clue=name_clue(clue, by_position=False),
    )


def word_guess(clue: Clue, *, by_position: bool) -> Message:
    return Message(
        "guess",
        "Reasoning settles nothing from here, so take a patch for %(clue)s from a solution.",
        clue=name_clue(clue, by_position=by_position),
    )


def _only_fit(clue: Message, patch: Message | None, follows: bool) -> Message:
    if follows and patch:
        return Message(
            "only_fit.next_named", "That leaves just one patch for %(clue)s: %(patch)s.", clue=clue, patch=patch
        )
    if follows:
        return Message("only_fit.next", "That leaves just one patch for %(clue)s.", clue=clue)
    if patch:
        return Message(
            "only_fit.first_named",
            "There is room for just one patch around %(clue)s: %(patch)s.",
            clue=clue,
            patch=patch,
        )
    return Message("only_fit.first", "There is room for just one patch around %(clue)s.", clue=clue)


def _only_reach(clue: Message, cells: Message, follows: bool) -> Message:
    if follows:
        return Message("only_reach.next", "Now no clue but %(clue)s can cover %(cells)s.", clue=clue, cells=cells)
    return Message("only_reach.first", "No clue but %(clue)s can cover %(cells)s.", clue=clue, cells=cells)


def _shared_cells(clue: Message, cells: Message, count: int, follows: bool) -> Message:
    if follows:
        return plural(
            "shared_cells.next",
            "Now every patch for %(clue)s covers %(cells)s, so no other clue can use it.",
            "Now every patch for %(clue)s covers %(cells)s, so no other clue can use them.",
            count=count,
            clue=clue,
            cells=cells,
        )
    return plural(
        "shared_cells.first",
        "Every patch for %(clue)s covers %(cells)s, so no other clue can use it.",
        "Every patch for %(clue)s covers %(cells)s, so no other clue can use them.",
        count=count,
        clue=clue,
        cells=cells,
    )


def _area_count(clue: Message, step: Step, by_position: bool) -> Message:
    region = Message("open_area", "its open area") if by_position else Message("marked_area", "the marked area")
    size = step.cells.bit_count()
    if size == step.area:
        return counted(
            "area_count.alone",
            "%(clue)s is alone in %(region)s, so it takes all %(count)s cells.",
            count=size,
            clue=clue,
            region=region,
        )
    return counted(
        "area_count.rest",
        "%(clue)s takes %(area)s of the %(count)s cells in %(region)s, since the other clues there take %(rest)s.",
        count=size,
        clue=clue,
        region=region,
        area=step.area,
        rest=size - step.area,
    )


def _name_marked_cells(cells: Mask, grid: Grid) -> Message:
    (row, col), *others = grid.cells(cells)
    if not others and row in (0, grid.height - 1) and col in (0, grid.width - 1):
        return Message("marked_corner", "the marked corner")
    return plural("marked_cells", "the marked cell", "the marked cells", count=cells.bit_count())
