"""Words for a player. A message is its English, and also knows what a translator needs to say it another way.

Give the id and the English as literal strings, since catalogues are extracted from these calls. The id is the
catalogue's context, and part of the API: an id is never reused for another meaning.
"""

from collections.abc import Callable
from typing import Any, Self


class Message(str):
    """A whole sentence, or a noun phrase that is an argument of one."""

    id: str
    forms: tuple[str, ...]
    """The English with its %(name)s gaps: one form, or a singular and a plural that `count` chooses between."""
    arguments: dict[str, Any]

    def __new__(cls, id: str, /, *forms: str, **arguments: str | int) -> Self:
        message = super().__new__(cls, forms[0 if arguments.get("count") == 1 else -1] % arguments)
        message.id, message.forms, message.arguments = id, forms, arguments
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, ...], dict[str, Any]]:
        return (self.id, *self.forms), self.arguments

    def as_json(self) -> dict[str, Any]:
        return {"id": self.id, "arguments": self.map_arguments(Message.as_json)}

    def map_arguments(self, change: Callable[["Message"], Any]) -> dict[str, Any]:
        """Return the arguments, with a change made to those that are messages themselves."""
        return {name: change(value) if isinstance(value, Message) else value for name, value in self.arguments.items()}


def plural(id: str, one: str, many: str, /, *, count: int, **arguments: str | int) -> Message:
    return Message(id, one, many, count=count, **arguments)


def counted(id: str, english: str, /, *, count: int, **arguments: str | int) -> Message:
    """A message that has one form in English, and may have several in another language."""
    return Message(id, english, english, count=count, **arguments)
