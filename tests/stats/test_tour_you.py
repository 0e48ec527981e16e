from puzzles import catalog, intake, shipped
from puzzles.models import State
from tests.groups.pages import sign_in_to
from tests.making import Api, daily_solve
from tests.stats.test_browser_you import history


def test_you_and_masters(tour, user):
    for _, code in shipped.read_collection("masters")[::9]:
        catalog.enter(intake.admit(code, state=State.PUBLISHED), collection="masters")
    history(user)
    Api(user).sync(*map(daily_solve, (4, 5, 6, 8, 9, 10)))
    sign_in_to(tour.player, user, "/")
    tour.visit("/you/", "you", ready="#curve svg", whole=True)
    tour.visit("/masters/", "masters", ready=".card .board")
    tour.player.open("/masters/11/")
    tour.see("a master")
    tour.player.open("/unlimited/?difficulty=for-me")
    tour.see("for me")
