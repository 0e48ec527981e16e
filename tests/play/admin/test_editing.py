"""An editor's work: importing, scheduling, ordering and reviewing boards."""

import json
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from play import tasks
from play.feedback import reports
from play.models import BoardPlay
from puzzles import catalog
from puzzles.engine.code import decode, encode
from puzzles.engine.symmetry import images
from puzzles.formats import json_board
from tests.making import AMBIGUOUS, Api, fresh_code, make_user, placing, save_of, solved_save
from tests.play.admin.visiting import as_user, everything

pytestmark = pytest.mark.usefixtures("clock")


def test_an_import_reports_on_each_board_and_links_to_a_twin(entries, editor, user):
    twin = entries[0].board
    turned = encode(next(images(decode(twin.code))))
    text = "\n".join([fresh_code(1), AMBIGUOUS, turned, "{broken"]).encode()
    for outsider in (None, user):
        as_user(outsider).post("/admin/puzzles/board/import/", {"file": SimpleUploadedFile("b.jsonl", text)})
    response = as_user(editor).post("/admin/puzzles/board/import/", {"file": SimpleUploadedFile("b.jsonl", text)})
    assert [outcome.result for outcome in response.context["outcomes"]] == ["added", "refused", "known", "refused"]
    link = f"/admin/puzzles/board/{twin.pk}/change/".encode()
    assert link in response.content
    assert link in as_user(editor).post("/admin/puzzles/board/add/", {"code": turned}).content


def test_a_daily_that_departs_from_its_rule_needs_a_second_yes_before_midnight(ids, editor, clock):
    client, before, path = as_user(editor), everything(), "/admin/puzzles/daily/day/2026-06-11/"
    assert "Thursdays are 7×7 Medium Patches" in client.post(path, {"board": ids["spare"]}).text
    clock.shift(timedelta(hours=12))
    assert "has been released" in client.post(path, {"board": ids["spare"], "confirmed": "yes"}, follow=True).text
    assert everything() == before


def test_odd_times_go_up_for_review_and_nothing_retires_by_itself(entries):
    boards = [entry.board for entry in entries[:3]]
    for number in range(10):
        saves = [
            solved_save(board.code, elapsed=(seconds + number) * 1000)
            for board, seconds in zip(boards, (30, 40, 200), strict=True)
        ]
        Api(make_user(f"p{number}@example.com")).sync(*saves)
    Api(make_user("quitter@example.com")).sync(save_of(boards[0].code, placing([[0, 0, 1, 1]])))
    tasks.summarise_play()
    assert BoardPlay.objects.values_list("starts", "solves", "median_seconds").get(board=boards[0]) == (11, 10, 34)
    assert [(board.pk, board.state) for board in reports.queue()] == [(boards[2].pk, "published")]
    for board in boards:
        reports.close(board)
    tasks.summarise_play()
    assert not reports.queue()
    BoardPlay.objects.filter(board=boards[0]).update(ratio=3)
    assert [board.pk for board in reports.queue()] == [boards[0].pk]
    catalog.retire(entries[0])
    assert not reports.queue()


@pytest.mark.parametrize(
    ("mover", "position", "numbers"),
    [(0, 3, [3, 190, 1, 201]), (0, 4, [3, 190, 201, 1]), (4, 2, [1, 201, 3, 190]), (3, 1, [190, 1, 3, 201])],
)
def test_move_counts_only_listed_entries(entries, editor, mover, position, numbers):
    catalog.retire(entries[1])
    client, path = as_user(editor), f"/admin/puzzles/catalogentry/{entries[mover].pk}/change/"
    page = client.post(path, {"do": "move", "position": position}, follow=True)
    assert [entry.number for entry in catalog.listed("catalog")] == numbers
    assert f'max="4" value="{position}"' in page.text
    rows = client.get("/admin/puzzles/catalogentry/?collection__exact=catalog").context["cl"].result_list
    assert [row.listed_position for row in rows if row.number != 2] == [1, 2, 3, 4]


@pytest.mark.parametrize("position", ["0", "6", "99999", "-1", "", "x"])
def test_a_position_out_of_range_is_refused_with_the_range(entries, editor, position):
    before, path = everything(), f"/admin/puzzles/catalogentry/{entries[0].pk}/change/"
    assert "from 1 to 5" in as_user(editor).post(path, {"do": "move", "position": position}, follow=True).text
    assert everything() == before


def test_the_queue_gives_usual_times_as_no_reason(ids, editor):
    BoardPlay.objects.update(ratio=1.1)
    page = as_user(editor).get("/admin/play/boardtoreview/").text
    assert "It has 1 open report." in page
    assert "times as long" not in page


@pytest.mark.parametrize(("count", "stopped"), [(3, False), (4, True)])
def test_an_import_says_that_it_stopped_only_if_boards_are_left(editor, monkeypatch, count, stopped):
    monkeypatch.setattr("puzzles.admin.drafts._MOST_BOARDS", 3)
    board = json_board.as_dict(decode(fresh_code(1)))
    file = SimpleUploadedFile("boards.json", json.dumps([{"width": 2}, board, board, board][:count]).encode())
    page = as_user(editor).post("/admin/puzzles/board/import/", {"file": file}).text
    assert "1 refused, 1 added, 1 already here." in page
    assert ("Stopped after board 3" in page) is stopped
