"""Why a player cannot do something, as a stable code and a text for them. The API gives each kind its status."""


class Refused(Exception):
    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class Invalid(Refused):
    """What was sent is wrong."""


class Forbidden(Refused):
    """It is not for this player to do."""


class Missing(Refused):
    """There is no such thing."""


class Conflict(Refused):
    """It cannot be done as things stand."""
