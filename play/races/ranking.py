"""Rank is by boards solved, and then by the time from the start to the last of them."""

from collections.abc import Iterable

from .models import Race, Seat


def ranked(race: Race, seats: Iterable[Seat]) -> list[tuple[int, Seat]]:
    """Whole seconds count, as they are shown, so times that read the same share a rank."""
    in_order = sorted(seats, key=lambda seat: (-seat.solved, seat.elapsed_ms, seat.number))
    if race.has_ended:
        return [(seat.place, seat) for seat in in_order if seat.place]
    # A rematch's lobby also lists those who have yet to follow.
    listed = [seat for seat in in_order if seat.is_racing or (not race.starts and _is_expected(seat))]
    firsts: dict[tuple[int, int], int] = {}
    return [(firsts.setdefault((seat.solved, seat.elapsed_ms // 1000), n), seat) for n, seat in enumerate(listed, 1)]


def _is_expected(seat: Seat) -> bool:
    return bool(seat.is_awaited and seat.nickname and not (seat.is_removed or seat.has_left))
