import json
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from puzzles import catalog, intake, shipped, tasks
from puzzles.engine.board import BoardError
from puzzles.engine.code import decode, encode
from puzzles.engine.symmetry import images
from puzzles.formats import json_board
from puzzles.models import Board, CatalogEntry, Frozen, PoolBoard, State
from puzzles.shipped import read_collection
from tests.making import AMBIGUOUS, approved, fresh_code, vectors

pytestmark = pytest.mark.django_db

UNSOUND = {AMBIGUOUS: "more than one", "a2x2-3c": "no solution", vectors("codes")["needs_chain"]: "trial and error"}


def numbers():
    return list(catalog.listed("catalog").values_list("number", flat=True))


@pytest.mark.parametrize(("code", "reason"), UNSOUND.items())
def test_an_unsound_board_is_refused_with_the_reason(code, reason):
    with pytest.raises(BoardError, match=reason):
        intake.admit(code)
    with pytest.raises(BoardError, match=reason):
        intake.stock([code])
    assert not Board.objects.exists()
    assert not PoolBoard.objects.exists()


def test_a_turned_or_mirrored_board_is_refused_with_its_twin():
    board = approved(1)
    for image in images(decode(board.code)):
        with pytest.raises(intake.Duplicate) as refusal:
            intake.admit(encode(image))
        assert refusal.value.twin == board


def test_the_pool_never_holds_a_curated_board():
    intake.stock([fresh_code(1), fresh_code(1), fresh_code(2)])
    intake.admit(fresh_code(1))
    intake.stock([fresh_code(1)])
    assert [row.code for row in PoolBoard.objects.all()] == [fresh_code(2)]


def test_a_boards_clues_never_change():
    board = approved(1)
    board.code = fresh_code(2)
    with pytest.raises(Frozen):
        board.save()


def test_a_board_damaged_in_the_database_is_flagged_and_cannot_be_published(clock):
    good, bad = approved(1), approved(2)
    Board.objects.filter(pk=bad.pk).update(code=AMBIGUOUS)
    tasks.verify_boards()
    assert not Board.objects.exclude(fault="").exists()
    clock.shift(timedelta(days=7))
    tasks.verify_boards()
    assert dict(Board.objects.values_list("pk", "fault")) == {
        good.pk: "",
        bad.pk: "The board has more than one solution.",
    }
    with pytest.raises(CommandError):
        call_command("verify_boards")
    with pytest.raises(Frozen, match="unsound"):
        catalog.add(Board.objects.get(pk=bad.pk))


def test_replacing_keeps_the_position_and_takes_a_new_number(entries):
    catalog.replace(entries[1], approved(1))
    assert numbers() == [1, 202, 3, 190, 201]
    assert catalog.find("catalog", 2).board.state == State.RETIRED
    with pytest.raises(Frozen, match="6×6 Easy Patches, and its replacement is 7×7"):
        catalog.replace(entries[0], approved(2, side=7))
    with pytest.raises(Frozen, match="not approved"):
        catalog.replace(entries[0], intake.admit(fresh_code(3)))
    assert numbers() == [1, 202, 3, 190, 201]


def test_entries_move_both_ways(entries):
    catalog.move(entries[0], 3)
    assert numbers() == [2, 3, 1, 190, 201]
    catalog.move(CatalogEntry.objects.get(number=201), 1)
    assert numbers() == [201, 2, 3, 1, 190]


def test_loading_again_undoes_nothing(monkeypatch):
    monkeypatch.setattr(shipped, "read_collection", lambda name: read_collection(name)[:4])
    shipped.load()
    catalog.replace(catalog.find("catalog", 1), approved(1))
    catalog.move(catalog.find("catalog", 4), 2)
    shipped.load()
    assert numbers() == [5, 4, 2, 3]


def test_an_export_carries_a_curated_catalog_and_overwrites_nothing(entries, capsys, tmp_path):
    catalog.replace(entries[1], approved(1))
    call_command("export_boards", "catalog")
    exported = capsys.readouterr().out
    assert [json.loads(line)["number"] for line in exported.splitlines()] == [1, 202, 3, 190, 201]
    CatalogEntry.objects.all().delete()
    Board.objects.all().delete()

    theirs = catalog.add(approved(2))
    file = tmp_path / "catalog.jsonl"
    file.write_text(exported + json.dumps(json_board.as_dict(decode(AMBIGUOUS)) | {"number": 9}))
    for _ in range(2):
        with pytest.raises(SystemExit):
            call_command("import_boards", str(file))
        assert "6: refused. The board has more than one solution." in capsys.readouterr().out
        assert numbers() == [1, 2, 202, 3, 190, 201]
    assert catalog.find("catalog", 1) == theirs


def test_a_mirrored_import_also_carries_the_order_and_the_retirements(entries, capsys, tmp_path):
    with transaction.atomic():
        catalog.replace(entries[1], approved(1))
        catalog.move(entries[4], 1)
        call_command("export_boards", "catalog")
        transaction.set_rollback(True)
    (file := tmp_path / "catalog.jsonl").write_text(capsys.readouterr().out)
    call_command("import_boards", str(file), "--mirror")
    assert "1 retired, 0 restored" in capsys.readouterr().err
    assert numbers() == [201, 1, 202, 3, 190]
    assert catalog.find("catalog", 2).board.state == State.RETIRED
    assert catalog.listed("library").count() == 3
