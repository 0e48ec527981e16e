"""The sentences for each kind of step. "Mark" is kept for the marks that stay on a player's board."""

from puzzles.engine.board import Clue
from puzzles.engine.grid import Grid, Mask, union
from puzzles.engine.messages import Message, counted, plural
from puzzles.engine.naming import name_cells, name_clue, name_patch, name_starred_clue, name_subject
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

from .following import Followed, Owned
from .joining import Group, fills_its_space


def word_step(followed: Followed, position: Position, *, by_position: bool, follows: bool) -> Message:
    """`follows` says that the step comes after others of the same argument."""
    group, boxes, _, leans_on, sizes = followed
    if group[0].technique is Technique.SHARED_CELLS:
        text = _shared_cells(boxes, position, by_position, follows)
    else:
        text = _reason(group, position, by_position, follows)
        if not by_position:
            text = _with_hidden_sizes(text, sizes, position)
        # "It" is plain only where the reason has just named that clue alone.
        is_named = not by_position and group[0].technique is Technique.ONLY_REACH
        for owner, box in boxes.items():
            clue = name_clue(position.board.clues[owner], by_position=by_position)
            cells = _name_box(box, position.grid, by_position)
            so = Message("so_clue_takes", "So %(clue)s takes %(cells)s.", clue=clue, cells=cells)
            text = _in_turn([text, Message("so_it_takes", "So it takes the box.") if is_named else so])
        if len(group) > 1 and group[-1].technique is Technique.ONLY_FIT and not fills_its_space(group):
            left = _reason(group[-1:], position, by_position, True)
            text = _in_turn([text, Message("only_fit.it", "That leaves it one patch.") if is_named else left])
    return Message("with_marks", "%(reason)s This uses your marks.", reason=text) if leans_on else text


def word_goal(clue: Clue, *, by_position: bool) -> Message:
    name = name_clue(clue, by_position=True) if by_position else name_starred_clue(clue)
    return Message("goal", "Goal: solve %(clue)s.", clue=name)


def word_first_goal(clue: Clue) -> Message:
    return Message("first_goal", "Goal: find some cells of %(clue)s.", clue=name_starred_clue(clue))


def word_with_goal(goal: Message, reason: Message) -> Message:
    return Message("with_goal", "%(goal)s %(reason)s", goal=goal, reason=reason)


def word_hemmed_in(clue: Clue) -> Message:
    return Message(
        "only_fit.crosses",
        "Just one patch for %(clue)s fits the free cells and misses every cross.",
        clue=name_clue(clue, by_position=False),
    )


def word_guess(clue: Clue, *, by_position: bool) -> Message:
    return Message(
        "guess",
        "Logic cannot go further here, so try a patch for %(clue)s.",
        clue=name_clue(clue, by_position=by_position),
    )


def _reason(group: Group, position: Position, by_position: bool, follows: bool) -> Message:
    grid, step = position.grid, group[0]
    alike = [other for other in group if other.technique is step.technique]
    if step.technique is Technique.AREA_COUNT:
        return _area_count(name_subject(position.board.clues[step.clue], by_position=by_position), step, by_position)
    if step.technique is Technique.LOOK_AHEAD:
        return _look_ahead(alike, position, by_position)
    clue = name_clue(position.board.clues[step.clue], by_position=by_position)
    if step.technique is Technique.CHAIN:
        patch = _name_dashed(alike, grid, by_position)
        return Message("chain", "If %(clue)s took %(patch)s, you would soon be stuck.", clue=clue, patch=patch)
    if step.technique is Technique.ONLY_FIT:
        return _only_fit(clue, name_patch(grid.patch(step.cells)) if by_position else None, follows)
    if fills_its_space(group):
        return Message("only_reach.alone", "Only %(clue)s is left in its space, so it fills that space.", clue=clue)
    cells = _name_asked(union(other.cells for other in alike), grid, by_position)
    if follows:
        return Message("only_reach.next", "Now only %(clue)s can reach %(cells)s.", clue=clue, cells=cells)
    return Message("only_reach.first", "Only %(clue)s can reach %(cells)s.", clue=clue, cells=cells)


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


def _shared_cells(boxes: Owned, position: Position, by_position: bool, follows: bool) -> Message:
    if len(boxes) > 1 and not by_position:
        return Message("shared_cells.several", "Each circled clue must cover its box, so no other clue can go there.")
    sentences = []
    for owner, box in boxes.items():
        clue = name_clue(position.board.clues[owner], by_position=by_position)
        cells = _name_box(box, position.grid, by_position)
        sentences.append(
            Message("shared_cells.now", "Now every patch for %(clue)s covers %(cells)s.", clue=clue, cells=cells)
            if follows
            else Message("shared_cells.always", "Every patch for %(clue)s covers %(cells)s.", clue=clue, cells=cells)
        )
    return Message("shared_cells.taken", "%(reason)s No other clue can go there.", reason=_in_turn(sentences))


def _look_ahead(steps: Group, position: Position, by_position: bool) -> Message:
    grid, clues, first = position.grid, position.board.clues, steps[0]
    if by_position and len(steps) > 1:
        return _in_turn([_look_ahead([step], position, by_position) for step in steps])
    cells = union(step.cells for step in steps)
    if len(steps) > 1:
        if all(step.crowded is None for step in steps):
            return counted(
                "look_ahead.each_strands",
                "Each of the %(count)s dashed patches would cut off a “?” cell.",
                count=len(steps),
            )
        if any(step.crowded is None for step in steps):
            return counted(
                "look_ahead.each_fails",
                "Each of the %(count)s dashed patches would cut off a “?” cell or trap a “!” clue.",
                count=len(steps),
            )
        return counted(
            "look_ahead.each_crowds",
            "Each of the %(count)s dashed patches would leave a “!” clue no room.",
            count=len(steps),
        )
    clue, patch = name_clue(clues[first.clue], by_position=by_position), _name_dashed(steps, grid, by_position)
    if first.crowded is None:
        return Message(
            "look_ahead.stranded",
            "If %(clue)s took %(patch)s, no clue could reach %(cells)s.",
            clue=clue,
            patch=patch,
            cells=_name_asked(cells, grid, by_position),
        )
    return Message(
        "look_ahead.crowded",
        "If %(clue)s took %(patch)s, %(other)s would have no room.",
        clue=clue,
        patch=patch,
        other=name_clue(clues[first.crowded], by_position=True)
        if by_position
        else Message("crowded_clue", "the “!” clue"),
    )


def _area_count(clue: Message, step: Step, by_position: bool) -> Message:
    region = Message("open_area", "its open area") if by_position else Message("grey_area", "the grey area")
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
        "%(clue)s takes %(area)s of the %(count)s cells in %(region)s. The other clues take %(rest)s.",
        count=size,
        clue=clue,
        region=region,
        area=step.area,
        rest=size - step.area,
    )


def _with_hidden_sizes(count: Message, sizes: dict[int, int], position: Position) -> Message:
    """A reader cannot add up a clue that shows no number, so say what it stands for."""
    hidden = [size for clue, size in sizes.items() if position.board.clues[clue].area is None]
    if not hidden:
        return count
    said = plural(
        "area_count.hidden",
        "Of those, the one with no number must be %(size)s.",
        "Of those, the ones with no number must total %(size)s.",
        count=len(hidden),
        size=sum(hidden),
    )
    return _in_turn([count, said])


def _in_turn(sentences: list[Message]) -> Message:
    first, *rest = sentences
    return Message("sentences", "%(first)s %(next)s", first=first, next=_in_turn(rest)) if rest else first


def _name_dashed(steps: Group, grid: Grid, by_position: bool) -> Message:
    return name_patch(grid.patch(steps[0].candidate)) if by_position else Message("dashed_patch", "the dashed patch")


def _name_box(box: Mask, grid: Grid, by_position: bool) -> Message:
    return name_patch(grid.patch(box)) if by_position else Message("box", "the box")


def _name_asked(cells: Mask, grid: Grid, by_position: bool) -> Message:
    if by_position:
        return name_cells(grid.cells(cells))
    (row, col), *others = grid.cells(cells)
    if not others and row in (0, grid.height - 1) and col in (0, grid.width - 1):
        return Message("corner", "the corner")
    return plural("asked_cells", "the “?” cell", "the “?” cells", count=cells.bit_count())
