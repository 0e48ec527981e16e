"""Logs of solves whose stops, pauses and mistakes are known."""

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.position import Position
from puzzles.engine.rules import clues_in
from puzzles.engine.solver import solve_in_full
from tests.making import save_of

OPENED = 1_781_089_200_000


class Solving:
    """`order` is the solution, easiest patch first."""

    def __init__(self, code):
        self.code, self.board = code, decode(code)
        steps = walkthrough(solve_in_full(self.board, NO_TIME_LIMIT), by_position=False)
        self.order = [step.placed for step in steps if step.placed]
        self.techniques = [[]]
        for step in steps:
            self.techniques[-1].append(step.technique)
            self.techniques += [[]] if step.placed else []
        self.moves, self.now, self.elapsed = [], OPENED, 0

    def do(self, kind, seconds=2, **effects):
        self.now += round(seconds * 1000)
        self.elapsed += round(seconds * 1000)
        lists = {name: [list(item) for item in items] for name, items in effects.items() if items}
        self.moves.append({"do": kind, "at": self.now, **lists})
        return self

    def place(self, patches, seconds=2):
        for patch in patches:
            self.do("place", seconds, add=[patch])
        return self

    def away(self, seconds, *, marked):
        self.now += seconds * 1000
        return self.do("resume", 0) if marked else self

    def wrong_patch(self, placed):
        """A patch that keeps the rules and fits beside the first `placed`, but is neither right nor part of it."""
        position = Position(self.board, NO_TIME_LIMIT)
        taken = sum(position.grid.mask(*patch) for patch in self.order[:placed])
        for right in reversed(self.order[placed:]):
            for mask in position.candidates[clues_in(self.board, right)[0]]:
                if not mask & taken and mask & ~position.grid.mask(*right):
                    return position.grid.patch(mask), right
        return None, None

    def body(self, **more):
        return {"code": self.code, "moves": self.moves, "elapsed": self.elapsed, **more}

    def save(self, **fields):
        return save_of(self.code, self.moves, elapsed=self.elapsed, opened=OPENED, **fields)


def human_solve(code, random, *, slips=1, hints=0):
    """Slower on longer arguments, at an uneven pace, with wrong patches that stand until they are in the way."""
    solving, wrong = Solving(code), []
    count = len(solving.order)
    slip_at, hint_at = (random.sample(range(1, count - 2), number) for number in (slips, hints))
    for index, patch in enumerate(solving.order):
        if index in slip_at and not wrong and (slip := solving.wrong_patch(index)[0]):
            solving.place(wrong := [slip], random.uniform(2, 5))
        seconds = random.lognormvariate(0.5, 0.6) * (1 + 1.5 * (len(solving.techniques[index]) - 1))
        seconds += 4 * (index == 0) + random.choices([0, random.uniform(6, 20)], [12, 1])[0]
        if index in hint_at:
            solving.do("hint", seconds + 15, remove=wrong).do("hint", 3).do("hint", 2, add=[patch])
            wrong = []
            continue
        if wrong and set(wrong[0].cells()) & set(patch.cells()):
            solving.do("remove", random.uniform(3, 18), remove=[wrong.pop()])
        solving.place([patch], seconds)
    return solving
