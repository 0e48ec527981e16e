from random import Random

import pytest
from django.core.cache import caches

from play.par import learning, pars
from play.par.facts import worked_out
from play.par.models import BoardPar, ParFit
from play.saves.models import Solve
from play.stats import rating
from puzzles import intake, shipped
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.models import State
from tests.making import make_players
from tests.par import simulation
from tests.par.simulation import Puzzle, solves_of
from tests.play.admin.visiting import as_user

pytestmark = pytest.mark.django_db
CODES = [code for _, code in shipped.read_collection("catalog")]


def learn():
    learning.learn(NO_TIME_LIMIT)
    caches["process"].clear()


def play(code, seconds, count):
    for player in make_players(count):
        (solve,) = solves_of(player, 0, [Puzzle(code)], Random(1))
        solve.elapsed_ms, solve.hints = 1000 * seconds, 0
        solve.save()


def test_with_simulated_players_par_beats_the_estimate_and_ratings_order_them():
    puzzles, unseen = (list(map(Puzzle, CODES[start::8])) for start in (0, 3))
    skills = simulation.populate(make_players(120), puzzles, 20, Random(1))
    learn()
    fit = pars.fit_of("patches")
    learnt = [pars.seconds(worked_out(puzzle.code), fit.weights) for puzzle in unseen]
    assert simulation.usual_error(learnt, unseen) < 0.8 * simulation.usual_error([p.estimate for p in unseen], unseen)
    ratings = [list(rating.ratings_after(rating.played_by(player, fit, NO_TIME_LIMIT)))[-1] for player in skills]
    assert simulation.rank_correlation(ratings, list(skills.values())) > 0.9

    stored = list(BoardPar.objects.order_by("pk").values())
    ParFit.objects.all().delete()
    learn()
    assert (pars.fit_of("patches").weights, list(BoardPar.objects.order_by("pk").values())) == (fit.weights, stored)


@pytest.fixture
def boards():
    """Of one size, and Easy, Medium and Hard, each played at just its estimate."""
    found = [intake.admit(code, state=State.APPROVED) for code in CODES[:200:14]]
    for player in make_players(12):
        for solve in solves_of(player, 0, [Puzzle(board.code) for board in found[1:]], Random(1)):
            solve.elapsed_ms, solve.hints = 1000 * Puzzle(solve.code).estimate, 0
            solve.save()
    return found


def test_par_starts_at_the_estimate_and_each_solve_moves_it(boards, editor):
    board, start = boards[0], Puzzle(boards[0].code).estimate
    learn()
    assert pars.of_curated(board) == pars.rounded(start)
    seen, players = [], Solve.objects.values_list("player", flat=True).distinct()
    for player in list(players):
        Solve.objects.create(
            **Solve.objects.filter(player=player).values().first()
            | {"id": None, "digest": board.digest, "code": board.code, "elapsed_ms": 2500 * start}
        )
        learn()
        seen.append(pars.seconds(BoardPar.objects.get(pk=board.digest), pars.fit_of("patches").weights))
    assert seen == sorted(seen)
    assert start < seen[0] < 1.3 * start
    assert 1.6 * start < seen[-1] < 2.5 * start
    listed = as_user(editor).get("/admin/play/mislabelledboard/").context["cl"].result_list
    assert {each.pk: each.like for each in listed}[board.pk] in ("medium", "hard")
    assert len(listed) <= 2


@pytest.mark.parametrize("seconds", [4, 1200], ids=["forged", "idle"])
def test_odd_times_leave_par_where_it_was(boards, seconds):
    learn()
    before = pars.of_curated(boards[5])
    play(boards[5].code, seconds, 6)
    learn()
    assert pars.of_curated(boards[5]) == before


def test_a_board_that_only_a_deleted_player_solved_leaves_nothing():
    play(CODES[0], 30, 1)
    learn()
    assert BoardPar.objects.count() == 1
    Solve.objects.all().delete()
    learn()
    assert BoardPar.objects.count() == 0


def test_a_boards_page_does_not_ask_for_par_for_every_visitor(boards, django_assert_num_queries):
    par = pars.of_curated(boards[0])
    with django_assert_num_queries(0):
        assert pars.of_curated(boards[0]) == par
