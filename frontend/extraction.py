"""Finds every marked message, with no gettext program."""

import re
from ast import literal_eval
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).parent.parent
_PACKAGES = ("accounts", "frontend", "play", "puzzles")
_KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": DEFAULT_KEYWORDS["ngettext"],
    "pgettext_lazy": DEFAULT_KEYWORDS["pgettext"],
    "npgettext_lazy": DEFAULT_KEYWORDS["npgettext"],
    # The engine's. Each begins with an id, which is the message's context.
    "Message": DEFAULT_KEYWORDS["pgettext"],
    "plural": DEFAULT_KEYWORDS["npgettext"],
    "counted": ((1, "c"), 2, 2),
}
# Babel's own reader of JavaScript misses a call that is among the arguments of another.
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')(?=\s*[,)])"""
_CALL = re.compile(rf"(?<![\w$])(?<![\w)\]]\.)(?<!function )(tn?)\(\s*({_STRING})?(?:\s*,\s*({_STRING}))?")
_COMMENT_LINE = re.compile(r"^ *(?://|/\*\*(?!.*\*/ *\S)|\* ).*", re.MULTILINE)


class NotLiteral(ValueError):
    pass


def catalogues(root: Path = ROOT) -> dict[str, Catalog]:
    """The messages of Python and templates, and those of scripts, each under the name of its domain."""
    server, scripts = (Catalog(project="Tatami", header_comment="", fuzzy=False) for _ in range(2))
    for path in sources(root):
        name, text = path.relative_to(root).as_posix(), path.read_text(encoding="utf-8")
        if path.suffix == ".js":
            _add_script(scripts, name, text)
        else:
            _add_python(server, name, text if path.suffix == ".py" else _as_python(text))
    return {"django": server, "djangojs": scripts}


def sources(root: Path = ROOT) -> Iterator[Path]:
    for package in _PACKAGES:
        for path in sorted((root / package).rglob("*.*")):
            is_template = "templates" in path.relative_to(root).parts and path.suffix in {".html", ".txt"}
            is_script = "static" in path.relative_to(root).parts and path.suffix == ".js"
            if is_template or is_script or path.suffix == ".py":
                yield path


def _as_python(template: str) -> str:
    """Django turns the marks into calls. The template's indentation would be a syntax error."""
    return re.sub(r"(?m)^[ \t]+", "", templatize(template))


def _add_python(catalogue: Catalog, name: str, code: str) -> None:
    code = re.sub(r'(?<=\w=)f"', '"', code)  # Babel would warn of an f-string that is only a message's argument.
    file = BytesIO(code.encode())
    file.name = name
    found = extract("python", file, _KEYWORDS, comment_tags=["Translators:"])
    for line, message, comments, context in found:
        catalogue.add(message, locations=[(name, line)], auto_comments=comments, context=context)


def in_script(name: str, script: str) -> Catalog:
    _add_script(catalogue := Catalog(), name, script)
    return catalogue


def _add_script(catalogue: Catalog, name: str, script: str) -> None:
    code = _COMMENT_LINE.sub("", script)
    for call in _CALL.finditer(code):
        line, (function, singular, plural) = code.count("\n", 0, call.start()) + 1, call.groups()
        if not singular or (function == "tn" and not plural):
            raise NotLiteral(f"{name}:{line}: {function}() must be given its text as whole, quoted strings.")
        message = (literal_eval(singular), literal_eval(plural)) if function == "tn" else literal_eval(singular)
        catalogue.add(message, locations=[(name, line)])
