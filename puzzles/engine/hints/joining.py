"""Which steps a player can take in as one.

| Joined | Reads as |
|---|---|
| Up to three cells that one clue alone reaches | Only this 4 can reach these cells |
| Up to three patches of one clue that fail, or that fail at one cell | Each dashed patch would cut off a cell |
| Either of those, or a count, and then that clue's shared cells | So it takes the box |
| The shared cells of up to three clues that lie close together | Each of these clues covers its box |
| In a long argument, the last step about its own clue, and the placement | That leaves it one patch |

The like steps of a group all hold before it: none rests on another, so there is no order to follow.
"""

from collections.abc import Sequence

from puzzles.engine.grid import Grid, union
from puzzles.engine.steps import Step, Technique

Group = Sequence[Step]
"""Steps that are shown as one."""

_MOST_ALIKE = 3
_NEAR = 3


def can_lead(step: Step, group: Group, grid: Grid) -> bool:
    """Say whether a step can join a group, at its front."""
    first = group[0]
    one_clue = all(other.clue == step.clue for other in group)
    if step.technique is not first.technique:
        return one_clue and first.technique is Technique.SHARED_CELLS and step.technique is not Technique.CHAIN
    if step.technique is Technique.SHARED_CELLS:
        clues = {other.clue for other in group}
        return step.clue in clues or (len(clues) < _MOST_ALIKE and _is_near(step, group, grid))
    alike = [other for other in group if other.technique is step.technique]
    if len(alike) == _MOST_ALIKE:
        return False
    if step.technique is Technique.LOOK_AHEAD:
        return one_clue or all(other.cells == step.cells and other.candidate for other in group)
    return one_clue and step.technique is Technique.ONLY_REACH


def can_close(group: Group, placement: Step) -> bool:
    """Say whether a placement can end the group before it."""
    return group[-1].technique is not Technique.CHAIN and all(
        step.clue == placement.clue and step.technique is not Technique.SHARED_CELLS for step in group
    )


def fills_its_space(group: Group) -> bool:
    """Say whether this is the one step for a clue that is alone in an empty rectangle."""
    return len(group) == 2 and group[1].technique is Technique.ONLY_FIT and group[0].cells == group[1].cells


def _is_near(step: Step, group: Group, grid: Grid) -> bool:
    around = step.cells
    for _ in range(_NEAR):
        around |= grid.beside(around)
    return bool(around & union(other.cells for other in group))
