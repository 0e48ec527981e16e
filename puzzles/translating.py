"""The engine's messages in the active language."""

from django.utils import translation

from .engine.messages import Message


def translate(text: str) -> str:
    """Text that is no message, such as a note for an editor, comes back as it is."""
    if not isinstance(text, Message):
        return text
    if len(text.forms) == 1:
        form = translation.pgettext(text.id, text.forms[0])
    else:
        form = translation.npgettext(text.id, text.forms[0], text.forms[1], text.arguments["count"])
    return form % text.map_arguments(translate)
