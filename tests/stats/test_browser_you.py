from playwright.sync_api import expect

from play.clock.models import ClockRun
from play.practice.models import PracticeLevel
from tests.groups.pages import sign_in_to
from tests.making import Api, fresh_code, ms, solved_save


def history(user):
    """Slow solves of 6×6 Easy, over ten days."""
    saves = [
        solved_save(fresh_code(n), ms(f"2026-06-0{n}T10:00"), elapsed=200_000 - 9000 * n, difficulty="easy")
        for n in range(1, 10)
    ]
    Api(user).sync(*saves)


def win_at_a_human_pace(player):
    player.page.wait_for_timeout(1500)
    player.win()


def test_a_best_is_cheered_or_else_a_rise_and_the_rating_can_be_hidden(player, user):
    history(user)
    sign_in_to(player, user, "/")
    page = player.page
    page.goto("/stats/")
    expect(page).to_have_url("/you/")
    expect(page.locator("#rating-note")).to_contain_text("Provisional")
    expect(page.locator("#curve svg")).to_be_visible()
    win_at_a_human_pace(player.open(f"/b/{fresh_code(20)}/"))
    expect(page.locator("#win-cheer")).to_have_text("Your best 6×6 Easy")
    win_at_a_human_pace(player.open(f"/b/{fresh_code(21, 7, 'medium')}/"))
    expect(page.locator("#win-cheer")).to_contain_text("Your rating is up")
    page.goto("/you/")
    expect(page.locator("#rating-note")).to_have_text("Your rating. Only you see it.")
    page.locator("select[name=rating]").select_option("hidden")
    expect(page.locator("#rating")).to_be_hidden()
    win_at_a_human_pace(player.open(f"/b/{fresh_code(22, 6, 'medium')}/"))
    expect(page.locator("#win-facts")).to_contain_text("under par")
    expect(page.locator("#win-cheer")).to_be_empty()


def test_for_me_deals_what_the_rating_calls_for(player, user):
    history(user)
    sign_in_to(player, user, "/you/")
    with player.page.expect_request("**/api/v1/unlimited/") as asked:
        player.page.get_by_role("link", name="For me").click()
    wish = asked.value.post_data_json
    assert wish.pop("game") == "patches"
    assert wish in Api(user).get("me/rating/").json()["for_me"]
    expect(player.ready().page.locator("#difficulty")).to_have_value("for-me")


def test_the_clock_runs_in_shikaku_with_its_own_records(player):
    page = player.page
    page.goto("/clock/")
    page.get_by_label("Shikaku").check()
    player.button("Start").click()
    assert player.ready().board().game == "shikaku"
    ClockRun.objects.update(number=1, ending="quit")
    for game, runs in (("shikaku", 1), ("patches", 0)):
        page.goto(f"/you/?game={game}#bests")
        expect(page.locator("#records tr").first).to_have_text(f"Standard{runs}0")


def test_a_practice_level_follows_the_player(new_player, user):
    first, second = new_player(), new_player()
    sign_in_to(first, user, "/you/")
    key = f"tatami:own:{user.player.uuid}:practice-patches-only_reach"
    first.page.evaluate("key => localStorage.setItem(key, JSON.stringify({level: 4, run: 1}))", key)
    first.open("/practice/?technique=only_reach")
    sign_in_to(second, user, "/practice/?technique=only_reach")
    expect(second.page.locator("#subtitle")).to_have_text("Level 4 of 5")
    for _ in range(2):
        with second.page.expect_response("**/practice-levels/"):
            second.ready().button("Skip").click()
    assert PracticeLevel.objects.get().level == 3
    expect(first.reload().page.locator("#subtitle")).to_have_text("Level 3 of 5")
