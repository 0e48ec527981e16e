"""The lines above a text grid that give its title and its setter."""

import re

from .credit import Credit, fitted

_LABELLED = re.compile(r"(?:[#%]+ ?)?(?:(title)|setter|author|by) ?:(.*)", re.I)
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_BY = re.compile(r"(?:^[Bb]y|\sby)\s(?![0-9])")
_PADDING = " \t,;|"


def write(credit: Credit) -> list[str]:
    """Comments with labels, so that any words read back as they were written."""
    lines = [f"# {label}: {value}" for label, value in (("Title", credit.title), ("Setter", credit.setter)) if value]
    # Quotes keep a line in one cell of a spreadsheet, where no later part of it can start a formula.
    return ['"' + line.replace('"', '""') + '"' if re.search(r'[,;|"]', line) else line for line in lines]


def is_labelled(line: str) -> bool:
    return bool(_LABELLED.fullmatch(_bare(line)))


def read(labelled: list[str], headings: list[str]) -> tuple[Credit, list[str]]:
    """Labels come first. Otherwise the first heading is the title, and "by" leads to the setter."""
    title = setter = ""
    for line in reversed(headings):
        words = _bare(line).strip("#* ")
        cut = [*_BY.finditer(words)][-1:]
        title = (words[: cut[0].start()].rstrip(" ,-") if cut else words) or title
        setter = words[cut[0].end() :] if cut else setter
    for line in labelled:
        if match := _LABELLED.fullmatch(_bare(line)):
            title, setter = (match[2], setter) if match[1] else (title, match[2])
    return fitted(title, setter)


def _bare(line: str) -> str:
    """Take off what a spreadsheet puts round a cell that stands alone in its row."""
    words = re.sub(r'(?<=[,;\t])""(?=[,;\t]|$)', "", line) if line.endswith('""') else line
    words = words.strip(_PADDING)
    return quoted[1].replace('""', '"') if (quoted := _QUOTED.fullmatch(words)) else words
