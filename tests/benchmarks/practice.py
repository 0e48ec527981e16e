"""What dealing a practice position costs, over every shipped one, beside a hint in the same position."""

from statistics import median

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.hints import hint
from puzzles.practice.dealing import deal, shipped_lines
from puzzles.practice.positions import TOPICS
from tests.benchmarks.timing import milliseconds


def measure():
    deals, hints = [], []
    for topic in TOPICS:
        for number in range(len(shipped_lines()[str(topic)])):
            deals.append(milliseconds(deal, topic, number, NO_TIME_LIMIT))
            dealt = deal(topic, number, NO_TIME_LIMIT)
            hints.append(milliseconds(hint, dealt.board, dealt.given, [], NO_TIME_LIMIT))
    yield f"{len(deals)} positions, in milliseconds of CPU"
    for name, times in [("A deal, with its reasons", deals), ("A hint there", hints)]:
        yield f"  {name}: median {median(times):.1f}, slowest {max(times):.0f}"
    yield f"  A deal costs {sum(deals) / sum(hints):.1f} hints"
