"""Signed-in players who each add a move and sync at a steady pace, as the site's pages do. load.py runs it."""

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
        self.stored = None

    @task
    def move(self):
        code, solution = self.boards[-1]
        self.moves.append({"do": "place", "at": int(time.time() * 1000), "add": [solution[len(self.moves)]]})
        save = {"v": 1, "code": code, "round": 1, "mode": "catalog", "difficulty": None, "date": None, "opened": 1}
        new = self.moves[self.stored["moves"] :] if self.stored else self.moves
        save["logs"] = [{"moves": new, "elapsed": 1}]
        item = {"after": self.stored, "save": save} if self.stored else save
        body = {"account": self.account, "cursor": self.cursor, "saves": [item], "brief": True}
        with self.client.post("/api/v1/sync/", json=body, headers=dict(self.headers), catch_response=True) as response:
            result = response.json()["results"][0] if response.status_code == 200 else {"status": response.status_code}
            if result["status"] == "accepted":
                self.cursor = response.json()["cursor"]
                self.stored = {"change": result["change"], "moves": len(self.moves), "at": self.moves[-1]["at"]}
                acknowledged[f"{self.account} {code}"] = len(self.moves)
            else:
                self.stored = None
                response.failure(str(result["status"]))
        if len(self.moves) == len(solution):
            self.boards.pop()
            self.moves, self.stored = [], None


@events.quitting.add_listener
def write_down(**_):
    (FOLDER / "acknowledged.json").write_text(json.dumps(acknowledged))
