"""Django's pooled PostgreSQL backend, with limits on waiting.

A server that hangs keeps its connections open, and its kernel answers keepalives. Only the client's clock can tell.
"""

import threading
from typing import Any
from weakref import WeakSet

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from config.server import lanes

_CHECK_SECONDS = 2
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
        try:
            connection: ImpatientConnection = super().get_new_connection(conn_params)
            if not self._answers(connection):
                self.pool.drain()  # The others are as old as this one.
                self.pool.putconn(connection)
                connection = super().get_new_connection(conn_params)
        except psycopg.OperationalError:
            _is_down.set()
            raise
        lane = lanes.current()
        connection.seconds = lane.statement_seconds if lane else lanes.STATEMENT_SECONDS
        return connection

    def _answers(self, connection: ImpatientConnection) -> bool:
        connection.seconds = _CHECK_SECONDS
        try:
            self.pool.check_connection(connection)
        except psycopg.Error:
            return False
        return True
