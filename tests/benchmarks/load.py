"""300 players who sync every 5 s for 2 minutes, and then as many syncs as the server will take."""

import csv
import json
import subprocess
import tempfile
import time
from pathlib import Path

from play.saves.packing import unpack
from puzzles.engine.proof import prove
from puzzles.shipped import read_collection
from tests.benchmarks.sites import cluster, cpu_seconds, signed_in
from tests.servers import Postgres, Process, query

STORED = "SELECT uuid::text, data FROM play_save JOIN accounts_player p ON p.id = player_id"


def megabytes(site):
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(map(str, site.members()))], text=True)
    return max(map(int, sizes.split())) / 1024


def run(site, settings, period, seconds):
    with tempfile.TemporaryDirectory() as name:
        folder, memory = Path(name), []
        (folder / "players.json").write_text(json.dumps(signed_in(settings, 300)))
        (folder / "boards.json").write_text(
            json.dumps([(code, prove(code).solution) for _, code in read_collection("catalog")[::10]])
        )
        options = f"--headless --only-summary -u 300 -r 60 -t {seconds} -H {site.url} --csv {folder}/out"
        environment = {"LOAD_FOLDER": name, "LOAD_PERIOD": str(period)}
        before = cpu_seconds(site)
        with Process(
            "locust", "-f", Path(__file__).with_name("locustfile.py"), *options.split(), env=environment
        ) as locust:
            while locust.process.poll() is None:
                memory.append(megabytes(site))
                time.sleep(2)
        total = list(csv.DictReader((folder / "out_stats.csv").read_text().splitlines()))[-1]
        cpu = (cpu_seconds(site) - before) * 1000 / int(total["Request Count"])
        saves = [(player, unpack(data)) for player, data in query(settings["DATABASE_URL"], STORED)]
        stored = {f"{player} {save['code']}": len(save["logs"][0]["moves"]) for player, save in saves}
        lost = sum(
            stored.get(key, 0) < moves for key, moves in json.loads((folder / "acknowledged.json").read_text()).items()
        )
    return (
        f"300 players, each every {period} s for {seconds} s: {float(total['Requests/s']):.0f} syncs a second, "
        f"{total['Failure Count']} errors, {lost} saves lost, half in {total['50%']} ms and 95% in {total['95%']} ms; "
        f"{cpu:.1f} ms of the web processes' CPU for each; "
        f"the largest web process {memory[len(memory) // 4]:.0f} MB early on and {memory[-1]:.0f} MB at the end"
    )


def measure():
    with Postgres() as postgres, cluster(postgres) as (site, settings):
        yield run(site, settings, 5, 120)
        yield run(site, settings, 0.5, 30)
