"""Django's pooled PostgreSQL backend, with limits on waiting.

PostgreSQL itself ends a slow statement, since one whose socket is merely dropped runs on and keeps its connection.
The client's clock is for a server that hangs, which keeps its connections open while its kernel answers keepalives.
"""

import threading
from typing import Any
from weakref import WeakSet

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from config.server import lanes
from frontend.database import time_limit

_CHECK_SECONDS = 2
_GRACE_SECONDS = 1
_is_down = threading.Event()
_trying_again = threading.Lock()


class ImpatientConnection(psycopg.Connection[Any]):
    seconds: float = _CHECK_SECONDS

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.seconds)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.pgconn.finish()  # A rollback would wait too.
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        settings_dict["OPTIONS"]["pool"]["connection_class"] = ImpatientConnection
        super().__init__(settings_dict, *args, **kwargs)
        self._named_cursors: WeakSet[psycopg.ServerCursor[Any]] = WeakSet()

    @property
    def has_open_cursor(self) -> bool:
        return any(not cursor.closed for cursor in self._named_cursors)

    def create_cursor(self, name: Any = None) -> Any:
        cursor: Any = super().create_cursor(name)
        if name:
            self._named_cursors.add(cursor)
        return cursor

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """While the server is down, one request at a time tries it and the rest fail at once, so no queue forms."""
        if not _is_down.is_set():
            return self._take(conn_params)
        if not _trying_again.acquire(blocking=False):
            raise psycopg.OperationalError("PostgreSQL is not answering.")
        try:
            connection = self._take(conn_params)
            _is_down.clear()
            return connection
        finally:
            _trying_again.release()

    def _take(self, conn_params: dict[str, Any]) -> ImpatientConnection:
        lane = lanes.current()
        seconds = lane.statement_seconds if lane else lanes.STATEMENT_SECONDS
        try:
            connection: ImpatientConnection = super().get_new_connection(conn_params)
            if not self._takes_limit(connection, seconds):
                self.pool.drain()  # The others are as old as this one.
                self.pool.putconn(connection)
                connection = super().get_new_connection(conn_params)
                if not self._takes_limit(connection, seconds):
                    self.pool.putconn(connection)
                    raise psycopg.OperationalError("PostgreSQL is not answering.")
        except psycopg.OperationalError:
            _is_down.set()
            raise
        connection.seconds = seconds + _GRACE_SECONDS
        return connection

    def _takes_limit(self, connection: ImpatientConnection, seconds: float) -> bool:
        """This is the connection's health check too, so the limit costs no round trip of its own."""
        connection.seconds = _CHECK_SECONDS
        try:
            connection.autocommit = True
            connection.execute(time_limit(seconds))
        except psycopg.Error:
            return False
        return True
