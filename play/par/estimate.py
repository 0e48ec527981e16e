"""Par before anything is learnt, in seconds. frontend/static/game/par.js is the twin."""

_FIRST_LOOK = 10
_SECONDS_PER_PATCH = {"easy": 3, "medium": 5, "hard": 8, "expert": 12}


def estimate(patches: float, difficulty: str) -> float:
    return _FIRST_LOOK + patches * _SECONDS_PER_PATCH[difficulty]
