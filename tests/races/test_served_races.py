"""A race lives in the database, so any server can answer for it, and no restart loses it."""

from concurrent.futures import ThreadPoolExecutor

from puzzles.engine.proof import prove
from tests.servers import Site, wait_for
from tests.services.visitor import Visitor


def test_a_race_goes_on_across_two_servers_and_through_restarts(cluster, redis):
    with Site(env=cluster) as one, Site(env=cluster) as two, ThreadPoolExecutor(8) as threads:
        host = Visitor(one.url)
        race = f"races/{host.post('races/', {'nickname': None, 'boards': 2, 'difficulty': 'easy'}).json()['code']}/"
        crowd = [Visitor((one, two)[number % 2].url) for number in range(64)]
        joins = list(threads.map(lambda n: crowd[n].post(f"{race}join/", {"nickname": f"No. {n}"}), range(64)))
        assert sorted(reply.status_code for reply in joins) == [200] * 60 + [409] * 4
        racers = [visitor for visitor, reply in zip(crowd, joins, strict=True) if reply.ok]
        otter = next(racer for racer in racers if racer.url == one.url)

        def seen_from(site):
            host.url = site.url
            return host.get(race).json()

        def answer():
            turn = otter.get(f"{race}board/").json()
            return {"number": turn["number"], "patches": prove(turn["board"]["code"]).solution}

        assert host.post(f"{race}start/", {}).ok
        wait_for(lambda: seen_from(two)["state"] == "running", "the count-in")
        first = answer()
        assert otter.post(f"{race}answers/", first).json()["number"] == 2
        players = seen_from(one)["players"]
        assert players == seen_from(two)["players"]
        assert [row["solved"] for row in players[:2]] == [1, 0]

        one.stop()
        redis.stop()
        otter.url = two.url
        assert otter.post(f"{race}answers/", first).json()["number"] == 2
        second = answer()
        redis.start()
        one.start()
        otter.url = one.url
        assert seen_from(one)["players"] == players
        assert otter.post(f"{race}answers/", second).json()["board"] is None

        assert host.post(f"{race}end/", {}).json()["state"] == "over"
        (code,) = set(threads.map(lambda racer: racer.post(f"{race}rematch/", {}).json()["code"], racers[:16]))
        assert len(host.get(f"races/{code}/").json()["players"]) == 60
