"""A short argument that settles a patch, from a given position.

The search works backwards. It starts from the candidates that must go before a clue has one left. It picks the last
step, which rules out some of those and needs others gone first, and so on until nothing is needed. At each length it
keeps only the most promising drafts, so it is quick, and a shorter argument may exist.
"""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.budget import Budget
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

from .joining import Group, can_close, can_lead
from .ledger import Bits, Fact, Ledger, next_round

Argument = list[Group]
"""In order, ending with the placement. An empty one means that there is none."""

_SHORT = 4
"""An argument of this many steps is not worth a wider search."""
_LONGEST_SEARCHED = 9
_MOST_ROUNDS_FOR_A_CLUE = 6
_MOST_FACTS, _MOST_STARTS = 24, 8
_SEARCHES = ((1, 4), (2, 10), (3, 20))
"""Each search in turn: how many more rounds of techniques it runs, and how many drafts it keeps."""


class _Draft(NamedTuple):
    """The end of an argument."""

    groups: tuple[Group, ...]
    unwanted: Bits
    effort: int


def best_argument(start: Position, budget: Budget, *, quick: bool = False) -> Argument:
    """Argue for whichever patch takes the fewest steps. If `quick`, leave out the wider searches for fewer."""
    budget.check()
    if placements := techniques.only_fit(start, budget):
        return [[min(placements, key=lambda step: _obscurity(start, step))]]
    if alone := next(_alone_in_a_space(start, budget), None):
        return [alone]
    plain = _argue(start, Technique.AREA_COUNT, budget, quick=quick)
    if plain and (len(plain) <= _SHORT or not _needs_look_ahead(start, budget)):
        return plain
    ahead = _argue(start, Technique.LOOK_AHEAD if plain else Technique.CHAIN, budget, quick=quick)
    return min(plain, ahead, key=len) if plain else ahead


def technique_for(start: Position, clue: int, budget: Budget) -> Technique | None:
    """Return the easiest technique that, with those below it, settles an open clue within a few rounds."""
    if len(start.candidates[clue]) == 1:
        return Technique.ONLY_FIT
    for hardest in (Technique.ONLY_REACH, Technique.SHARED_CELLS, Technique.AREA_COUNT, Technique.LOOK_AHEAD):
        position = start.copy()
        for _ in range(_MOST_ROUNDS_FOR_A_CLUE):
            if not (waves := next_round(position, hardest, budget)):
                break
            for wave in waves:
                techniques.apply(position, wave)
            if len(position.candidates[clue]) == 1:
                return hardest
    return None


def argument_for(start: Position, clue: int, budget: Budget) -> Argument:
    """Argue for one open clue's patch, with nothing harder than `technique_for` it."""
    if not (hardest := technique_for(start, clue, budget)):
        return []
    if hardest is Technique.ONLY_FIT:
        return [[Step(hardest, clue, start.reach[clue])]]
    if alone := next((group for group in _alone_in_a_space(start, budget) if group[0].clue == clue), None):
        return [alone]
    return _argue(start, hardest, budget, clue)


def short_argument_for(start: Position, clue: int, budget: Budget) -> Argument:
    """Like `argument_for`, but give up unless the first and quickest search finds a short one."""
    hardest = technique_for(start, clue, budget)
    if not hardest:
        return []
    if hardest is Technique.ONLY_FIT or any(group[0].clue == clue for group in _alone_in_a_space(start, budget)):
        return argument_for(start, clue, budget)
    argument = _argue(start, hardest, budget, clue, quick=True)
    return argument if len(argument) <= _SHORT else []


def _obscurity(position: Position, step: Step) -> tuple[bool, int]:
    """A numbered clue that is hemmed in on many sides is the easiest to see."""
    open_sides = position.grid.beside(step.cells) & position.free & ~step.cells
    return position.board.clues[step.clue].area is None, open_sides.bit_count()


def _alone_in_a_space(position: Position, budget: Budget) -> Iterator[Group]:
    for region in position.grid.regions(position.free):
        budget.check()
        if position.grid.is_rectangle(region):
            clue, *others = (clue for clue in position.open if position.reach[clue] & region)
            if not others:
                yield [Step(Technique.ONLY_REACH, clue, region), Step(Technique.ONLY_FIT, clue, region)]


def _needs_look_ahead(start: Position, budget: Budget) -> bool:
    """Looking ahead may cut a long argument short, but not for a player who could finish without it."""
    position = start.copy()
    techniques.deduce(position, budget, techniques.up_to(Technique.AREA_COUNT))
    return bool(position.open)


def _argue(
    start: Position, hardest: Technique, budget: Budget, clue: int | None = None, *, quick: bool = False
) -> Argument:
    ledger = Ledger(start, budget)

    def endings() -> list[_Draft]:
        placements = techniques.only_fit(ledger.position, budget)
        return [_Draft(([step],), ledger.other_than(step), 0) for step in placements if clue in (None, step.clue)]

    while not endings():
        if not ledger.advance(hardest):
            return []
    best: Argument = []
    for is_long, (rounds, width) in enumerate(_SEARCHES):
        for _ in range(rounds):
            ledger.advance(Technique.LOOK_AHEAD if hardest is Technique.CHAIN else hardest)
        drafts = endings() + (_closing_steps(ledger, endings(), width) if is_long else [])
        best = _search(ledger, drafts, width, len(best) - 1 if best else _LONGEST_SEARCHED) or best
        if quick or 0 < len(best) <= _SHORT:
            break
    return _spread(best) or _walk_back(ledger, min(endings(), key=lambda draft: ledger.effort(draft.unwanted)))


def _spread(argument: Argument) -> Argument:
    """Overlapping dashed patches are hard to read, so each has a step to itself while the argument stays short."""
    if len(argument) < _SHORT:
        for index, group in enumerate(argument):
            if len(group) > 1 and group[1].technique is Technique.LOOK_AHEAD:
                return _spread([*argument[:index], group[:1], group[1:], *argument[index + 1 :]])
    return argument


def _closing_steps(ledger: Ledger, endings: list[_Draft], width: int) -> list[_Draft]:
    """Return endings in which the placement shares a step with its last reason."""
    return [
        draft._replace(groups=([*draft.groups[0], *draft.groups[1]],))
        for ending in nsmallest(width, endings, key=lambda draft: ledger.effort(draft.unwanted))
        for draft in _with_one_more_step(ledger, ending)
        if draft.unwanted and can_close(draft.groups[0], draft.groups[1][0])
    ]


def _search(ledger: Ledger, drafts: list[_Draft], width: int, longest: int) -> Argument:
    def promise(draft: _Draft) -> int:
        return 3 * ledger.effort(draft.unwanted) + draft.effort

    seen: set[Bits] = set()
    for _ in range(longest - 1):
        longer: dict[Bits, _Draft] = {}
        for draft in nsmallest(width, drafts, key=promise):
            seen.add(draft.unwanted)
            for found in _with_one_more_step(ledger, draft):
                if found.unwanted not in longer or found.effort < longer[found.unwanted].effort:
                    longer[found.unwanted] = found
        if 0 in longer:
            return list(longer[0].groups)
        drafts = [draft for draft in longer.values() if draft.unwanted not in seen]
    return []


def _with_one_more_step(ledger: Ledger, draft: _Draft) -> Iterator[_Draft]:
    """Start a group with each useful fact, and join others to it for as long as they leave less to prove."""
    useful = [fact for fact in ledger.facts if fact.rules_out & draft.unwanted]
    useful = nsmallest(
        _MOST_FACTS, useful, key=lambda fact: ledger.effort(draft.unwanted & ~fact.rules_out | fact.needs)
    )
    for last in useful[:_MOST_STARTS]:
        group, effort = [last.step], draft.effort + last.effort
        left, needs = draft.unwanted & ~last.rules_out, last.needs
        options = useful
        if last.step.technique is Technique.SHARED_CELLS and needs:
            options = useful + [fact for fact in ledger.facts if fact.rules_out & needs]
        while True:
            ledger.budget.check()
            yield _Draft((group, *draft.groups), left | needs, effort)
            least, chosen = ledger.effort(left | needs), None
            for fact in options:
                if fact.rules_out & (left | needs) and can_lead(fact.step, group, ledger.start.grid):
                    after = _join(fact, group, left, needs)
                    if (work := ledger.effort(after[0] | after[1])) < least:
                        least, chosen = work, (fact, after)
            if not chosen:
                break
            fact, (left, needs) = chosen
            group, effort = [fact.step, *group], effort + fact.effort


def _join(fact: Fact, group: Group, left: Bits, needs: Bits) -> tuple[Bits, Bits]:
    """Return what is left for later steps, and what the group needs. A fact may help only the group's shared cells."""
    if fact.step.technique is not group[0].technique and fact.step.clue == group[-1].clue:
        return (left | needs) & ~fact.rules_out, fact.needs
    return left & ~fact.rules_out, needs | fact.needs


def _walk_back(ledger: Ledger, ending: _Draft) -> Argument:
    """Give an argument that is too long to search for, one fact to a step."""
    groups, unwanted = list(ending.groups), ending.unwanted
    while unwanted:
        fact = ledger.last_fact(unwanted)
        groups.append([fact.step])
        unwanted = unwanted & ~fact.rules_out | fact.needs
    return groups[::-1]
