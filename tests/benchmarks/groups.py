"""A full group's tables on a site with ten times the solves of another, all of them of the dailies that are shown."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from tests.benchmarks.sites import cluster, signed_in
from tests.benchmarks.timing import round_trips
from tests.servers import Postgres, query
from tests.services.visitor import Visitor

GROUP = "00000000-0000-4000-8000-000000000001"
PLAYERS = (3_000, 30_000)
FILL = """
INSERT INTO accounts_user (password, is_superuser, email, is_active, is_staff, date_joined)
    SELECT '', false, n || '@example.com', true, false, now() FROM generate_series(2, {players}) n;
INSERT INTO accounts_player (uuid, kind, account_id, created) SELECT gen_random_uuid(), 'account', id, now()
    FROM accounts_user u WHERE NOT EXISTS (SELECT 1 FROM accounts_player WHERE account_id = u.id);
INSERT INTO play_solve (player_id, digest, code, daily_date, begun, finished, elapsed_ms, hints, revealed, on_time, round)
    SELECT u.id, digest, code, date, date, date, 20000 + random() * 300000, 0, false, true, 1
    FROM puzzles_daily d JOIN puzzles_board b ON b.id = board_id CROSS JOIN accounts_player u
    WHERE d.game = 'patches' AND date BETWEEN DATE '{sunday}' - 6 AND '{sunday}' ORDER BY date, random();
INSERT INTO play_group (id, name, invite, created) VALUES ('{group}', 'Friends', 'invite', DATE '{sunday}' - 6);
INSERT INTO play_member (id, group_id, player_id, nickname, is_owner, joined)
    SELECT gen_random_uuid(), '{group}', id, id, false, DATE '{sunday}' - 6
    FROM accounts_player ORDER BY uuid = '{account}' DESC, random() LIMIT 200;
ANALYZE;
"""


def requests_to(site, settings, players):
    today = datetime.now(UTC).date()
    sunday = today - timedelta(today.isoweekday())
    visitor = Visitor(site.url)
    ((account, session),) = signed_in(settings, 1)
    visitor.session.cookies.set("sessionid", session)

    def get(path):
        response = visitor.session.get(f"{site.url}/api/v1/{path}", allow_redirects=False)
        response.raise_for_status()
        return response.json()

    for ago in range(7):
        get(f"daily/{sunday - timedelta(ago)}/")
    query(settings["DATABASE_URL"], FILL.format(players=players, sunday=sunday, group=GROUP, account=account))
    rows = get(f"groups/{GROUP}/?date={sunday}")["day"]
    assert sum(row["rank"] is not None for row in rows) == 200
    rival = next(row["id"] for row in rows if not row["is_you"])
    return {
        "a day and its week": lambda: get(f"groups/{GROUP}/?date={sunday}"),
        "the glance for Today": lambda: get(f"groups/?date={sunday}"),
        "past winners": lambda: get(f"groups/{GROUP}/weeks/"),
        "head to head": lambda: get(f"groups/{GROUP}/members/{rival}/"),
    }


def measure():
    with Postgres() as postgres, ExitStack() as running:
        both = {}
        for players in PLAYERS:
            sends = requests_to(*running.enter_context(cluster(postgres)), players)
            both |= {(name, players): send for name, send in sends.items()}
        times = round_trips(dict(sorted(both.items())), 40)
    for name in sends:
        small, large = (times[name, players] for players in PLAYERS)
        yield f"{name}: {large:.0f} ms, {large / small:.2f}× its cost at a tenth"
