"""The tour's stops at a challenge."""

from tests.challenges.test_browser_challenges import DAILY, SMALL
from tests.making import titled_daily


def test_challenges(tour, entries):
    player, query = tour.player, "?beat=48s0h0c#from=Выдра&id=abcd"
    titled_daily(10, "Стены")
    tour.visit(DAILY + query, "daily", ready=".challenge-result")
    player.ready().win()
    tour.reads("Send your time back", "compared")
    player.page.locator("#share").click()
    tour.reads("Your nickname", "send")
    tour.visit(f"{SMALL}?beat=4", "damaged", ready=".challenge-note")
    player.open("/catalog/1/").drag(player.solution()[0])
    tour.visit(f"/catalog/1/?beat=4000s2h1c#from={'Ж' * 24}&id=abcd", "begun", ready=".challenge-note")
    player.open("/catalog/2/").win()
    tour.see("plain win")
