from rest_framework import exceptions


class Refusal(exceptions.APIException):
    """An error with its own status and code. It stands apart since DRF loads `access` before its views."""

    def __init__(self, status: int, code: str, detail: str, *, wait: int | None = None) -> None:
        super().__init__(detail, code)
        self.status_code, self.wait = status, wait
