"""A new site takes its boards' proofs from a file, so these tests are what proves them."""

import pytest
from django.core.management import call_command

from puzzles import intake, shipped, tasks
from puzzles.engine import grading
from puzzles.engine.proof import Unsound
from puzzles.models import Board, CatalogEntry, PoolBoard
from puzzles.shipped import read_collection
from tests.making import AMBIGUOUS, approved, fresh_code
from tests.tools import ROOT

pytestmark = pytest.mark.django_db

FEW = {name: read_collection(name)[::97] for name in ("catalog", "library", "masters")}


@pytest.fixture
def collections(monkeypatch):
    lines = {name: few[:] for name, few in FEW.items()}
    monkeypatch.setattr(shipped, "read_collection", lines.get)
    return lines


def stored():
    fields = [f"board__{field.name}" for field in Board._meta.fields if field.name not in ("id", "created", "verified")]
    return list(CatalogEntry.objects.values("collection", "number", "position", *fields))


@pytest.mark.thorough
def test_the_solver_proves_every_shipped_board_as_the_file_says(capsys):
    call_command("prove_shipped")
    assert capsys.readouterr().out.splitlines() == (ROOT / "puzzles/data/proofs.csv").read_text().splitlines()


def test_a_new_site_gets_the_rows_that_proving_gives(collections, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(intake, "prove")
        shipped.load()
    from_the_file = stored()
    CatalogEntry.objects.all().delete()
    Board.objects.all().delete()
    monkeypatch.setattr(shipped, "read_proofs", dict)
    shipped.load()
    assert len(from_the_file) == 32
    assert from_the_file == stored()


def test_a_site_proves_its_shipped_boards_itself_in_the_background(collections):
    shipped.load()
    assert not any(board.last_proven_here for board in Board.objects.all())
    tasks.verify_boards()
    assert all(board.last_proven_here for board in Board.objects.all())
    assert not Board.objects.exclude(fault="").exists()


def test_a_board_that_the_file_does_not_know_is_proven_as_it_loads(collections):
    collections["catalog"].append((9000, fresh_code(1)))
    shipped.load()
    assert CatalogEntry.objects.get(number=9000).board.code == fresh_code(1)


def test_an_unsound_board_stops_the_load(collections):
    collections["library"].append((9000, AMBIGUOUS))
    with pytest.raises(Unsound):
        shipped.load()
    assert not Board.objects.exists()


def test_proofs_of_another_grading_are_not_used(collections, monkeypatch):
    monkeypatch.setattr(grading, "VERSION", grading.VERSION + 1)
    shipped.load()
    assert set(Board.objects.values_list("engine_version", flat=True)) == {grading.VERSION}


def test_a_line_that_comes_twice_is_stored_once(collections):
    collections["catalog"].append(collections["catalog"][0])
    shipped.load()
    assert CatalogEntry.objects.count() == 32


def test_a_site_with_boards_of_its_own_gets_the_shipped_ones_too(collections):
    approved(1)
    shipped.load()
    assert CatalogEntry.objects.count() == 32


def test_a_shipped_board_leaves_the_pool(collections):
    intake.stock([FEW["catalog"][0][1]])
    shipped.load()
    assert not PoolBoard.objects.exists()
