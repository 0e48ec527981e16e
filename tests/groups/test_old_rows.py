"""An owner gives a guest who lost their cookie their old row back."""

from datetime import UTC, datetime

import pytest

from tests.groups.friends import Friend, code_of, columns
from tests.players.guests import Guest, codes_of

pytestmark = pytest.mark.usefixtures("db", "clock")


def give_back(owner, group, member, row):
    return owner.act(group, f"{member.path_in(group)}give-back/", row=row.path_in(group).split("/")[1])


def test_the_row_keeps_its_results_and_opens_nothing_else(clock):
    clock.move_to(datetime(2026, 6, 2, 12, tzinfo=UTC))
    owner, lost = Friend("Otter"), Guest("Wren")
    group, other = owner.make().json(), lost.make("Private").json()
    lost.join(group)
    lost.solve(2, 30)
    owner.solve(2, 40)
    clock.move_to(datetime(2026, 6, 10, 12, tzinfo=UTC))
    lost.solve(9, 35)
    back = Guest("Wren again")
    todays = back.solve(10, 20)
    back.solve(3, 20)
    back.join(group)
    ended = owner.read(group, "?date=2026-06-03")

    assert give_back(owner, group, back, lost).status_code == 204
    table = back.read(group)
    assert columns(table["week"], "nickname", "points", "is_you") == [("Wren", 2, True), ("Otter", 0, False)]
    assert (table["members"], table["day"][0]["elapsed_ms"]) == (2, 20_000)
    assert owner.read(group, "?date=2026-06-03") == ended | {"members": 2}
    assert (len(codes_of(back)), todays in codes_of(lost)) == (2, False)
    assert [back.get(f"groups/{other['id']}/").status_code, lost.get(f"groups/{group['id']}/").status_code] == [404] * 2
    lost.post("me/forget/", {})
    assert back.read(group)["week"] == table["week"]


def test_nobody_is_given_an_accounts_row_and_an_owner_takes_none():
    owner, heron, wren = Guest("Otter"), Friend("Heron"), Guest("Wren")
    group = owner.make().json()
    for member in (heron, wren):
        member.join(group)
    assert code_of(give_back(owner, group, wren, heron)) == (409, "has_account")
    for pair in ((owner, wren), (wren, owner), (wren, wren)):
        assert code_of(give_back(owner, group, *pair)) == (409, "own_membership")
