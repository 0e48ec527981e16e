"""The same requests against 100,000 players with a million solves, and against a tenth of that."""

from contextlib import ExitStack
from functools import partial
from itertools import count

from tests.benchmarks.sites import cluster, signed_in
from tests.benchmarks.timing import round_trips
from tests.making import TINY, solved_save
from tests.servers import Postgres, query
from tests.services.visitor import Visitor

FILL = """
INSERT INTO accounts_user (password, is_superuser, email, is_active, is_staff, date_joined)
    SELECT '', false, n || '@example.com', true, false, now() FROM generate_series(1, {players}) n;
INSERT INTO accounts_player (uuid, kind, account_id, created) SELECT gen_random_uuid(), 'account', id, now()
    FROM accounts_user u WHERE NOT EXISTS (SELECT 1 FROM accounts_player WHERE account_id = u.id);
INSERT INTO puzzles_board (game, width, height, difficulty, code, digest, fingerprint, score, depth, hardest,
        "symmetric", engine_version, state, fault, verified, created)
    SELECT game, width, height, difficulty, code, md5('d' || n), md5('f' || n), score, depth, hardest,
        true, 1, 'approved', '', now(), now()
    FROM generate_series(1, {boards} - 2900) n JOIN puzzles_board ON id = n % 2900 + 1;
INSERT INTO play_solve (player_id, digest, code, begun, finished, elapsed_ms, hints, revealed, on_time, round)
    SELECT u.id, digest, code, now(), now() - random() * interval '365 days', random() * 300000, 0, false, false, 1
    FROM accounts_player u CROSS JOIN generate_series(0, 9) n JOIN puzzles_board b ON b.id = (u.id * 7 + n * 97) % 2900 + 1;
INSERT INTO play_save (player_id, digest, round, data, size, started, on_time, change, changed)
    SELECT player_id, digest, 1, '{{}}', 2, true, false, id, finished FROM play_solve;
INSERT INTO play_boardplay (board_id, starts, solves, median_seconds, mean_hints, ratio, reviewed, updated)
    SELECT id, 400, 350, 60, 0, 1 + (id % 100 = 0)::int, false, now() FROM puzzles_board;
ANALYZE;
"""
PLAYERS_PATHS = ["/api/v1/me/", "/you/", "/api/v1/me/rating/", "/archive/", "/api/v1/clock/records/"]
ADMIN_PATHS = [
    "/admin/",
    "/admin/puzzles/board/",
    "/admin/puzzles/catalogentry/",
    "/admin/play/boardplay/",
    "/admin/play/boardtoreview/",
]


def requests_to(site, settings, players):
    query(settings["DATABASE_URL"], FILL.format(players=players, boards=players * 3 // 10))
    visitor, rounds, cursor = Visitor(site.url), count(1), [None]
    ((visitor.account, session),) = signed_in(settings, 1, staff=True)
    visitor.session.cookies.set("sessionid", session)

    def sync():
        cursor[0] = visitor.sync(solved_save(TINY, round=next(rounds)), cursor=cursor[0]).json()["cursor"]

    def get(path):
        visitor.session.get(site.url + path, allow_redirects=False).raise_for_status()

    return {"a sync": sync} | {path: partial(get, path) for path in PLAYERS_PATHS + ADMIN_PATHS}


def measure():
    with Postgres() as postgres, ExitStack() as running:
        both = {}
        for players in (10_000, 100_000):
            sends = requests_to(*running.enter_context(cluster(postgres)), players)
            both |= {(name, players): send for name, send in sends.items()}
        times = round_trips(dict(sorted(both.items())), 40)
    for name in sends:
        yield f"{name}: {times[name, 100_000]:.0f} ms, {times[name, 100_000] / times[name, 10_000]:.2f}× its cost at a tenth"
