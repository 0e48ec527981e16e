"""The OpenAPI schema's share of what all routes have in common."""

import re
from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.openapi import AutoSchema

from frontend import prefixes

from .bodies import ErrorSerializer


class SchemaWithErrors(AutoSchema):
    def get_operation_id(self) -> str:
        return "_".join([self.method.lower(), *re.findall(r"\w+", self.path.removeprefix("/api/v1/"))])

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            language = {"name": "lang", "in": "query", "schema": {"type": "string", "enum": prefixes.codes()}}
            about = "The answer's language. A JSON body may hold it instead. Without it, English."
            operation.setdefault("parameters", []).append(language | {"description": about})
            content = {"application/json": {"schema": self.resolve_serializer(ErrorSerializer(), "response").ref}}
            for status in ("4XX", "503"):
                operation["responses"][status] = {
                    "description": "429 and 503 have Retry-After.",
                    "content": content,
                }
        return operation


class SessionWithCsrfScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "play.api.access.SessionWithCsrfForAll"
