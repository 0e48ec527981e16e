"""Signed-in players who each add a move and sync at a steady pace. load.py runs it."""

import json
import os
import random
import time
from pathlib import Path

from locust import FastHttpUser, events, task

FOLDER = Path(os.environ["LOAD_FOLDER"])
PLAYERS = json.loads((FOLDER / "players.json").read_text())
BOARDS = json.loads((FOLDER / "boards.json").read_text())
PERIOD = float(os.environ["LOAD_PERIOD"])
TOKEN = "t" * 32
acknowledged = {}


class Player(FastHttpUser):
    def wait_time(self):
        """Each keeps a beat of their own. Locust starts players in batches, which would otherwise sync as one."""
        return (self.beat - time.time()) % PERIOD

    def on_start(self):
        self.beat = random.uniform(0, PERIOD)
        time.sleep(self.wait_time())
        self.account, session = PLAYERS.pop()
        self.headers = {"Cookie": f"sessionid={session}; csrftoken={TOKEN}", "X-CSRFToken": TOKEN}
        self.boards, self.moves, self.cursor = random.sample(BOARDS, len(BOARDS)), [], None

    @task
    def move(self):
        code, solution = self.boards[-1]
        self.moves.append({"do": "place", "at": int(time.time() * 1000), "add": [solution[len(self.moves)]]})
        save = {"v": 1, "code": code, "round": 1, "mode": "catalog", "difficulty": None, "date": None, "opened": 1}
        body = {
            "account": self.account,
            "cursor": self.cursor,
            "saves": [save | {"logs": [{"moves": self.moves, "elapsed": 1}]}],
        }
        response = self.client.post("/api/v1/sync/", json=body, headers=dict(self.headers))
        if response.status_code == 200 and response.json()["results"][0]["status"] == "accepted":
            self.cursor = response.json()["cursor"]
            acknowledged[f"{self.account} {code}"] = len(self.moves)
        if len(self.moves) == len(solution):
            self.boards.pop()
            self.moves = []


@events.quitting.add_listener
def write_down(**_):
    (FOLDER / "acknowledged.json").write_text(json.dumps(acknowledged))
