"""`field__holds="text"`: a search that ignores case in every script. SQLite's own does so for ASCII alone."""

import re

from django.db.models import CharField, TextField
from django.db.models.lookups import Regex


@CharField.register_lookup
@TextField.register_lookup
class Holds(Regex):
    lookup_name = "holds"

    def __init__(self, field: object, text: str) -> None:
        super().__init__(field, "".join(map(_in_any_case, text.replace("\0", ""))))
        self.lookup_name = "regex"  # The databases' operators go by this name.


def _in_any_case(letter: str) -> str:
    forms = sorted({form for form in (letter, letter.lower(), letter.upper()) if len(form) == 1})
    return f"({'|'.join(forms)})" if len(forms) > 1 else re.escape(letter)
