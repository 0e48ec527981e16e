"""Logs as JSON Lines, each with the id of its request and with no secrets."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_SECRETS = re.compile(
    r"(?<=://)[^/\s@]*(?=@)|(?<=/key/)[^/\s]+"
    r"|(?:(?<=/g/)|(?<=%2[Ff]g%2[Ff]))\w+"  # A group's invitation, also as the page that follows a sign-in.
)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "request_id": request_id.get(),
            "message": _SECRETS.sub("***", record.getMessage()),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = _SECRETS.sub("***", self.formatException(record.exc_info))
        return json.dumps(line)
