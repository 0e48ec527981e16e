"""Compiles the catalogues for Django at the first start with them, so that a host needs no gettext program."""

import hashlib
from io import BytesIO
from pathlib import Path
from uuid import uuid4

SOURCES = Path(__file__).parent / "locale"


def folder_in(data_folder: Path, sources: Path = SOURCES) -> Path:
    """It is named by a digest of the catalogues, so what was compiled from others is never read."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in _catalogues(sources)))
    return data_folder / "locale" / digest.hexdigest()[:10]


def compile_into(folder: Path, sources: Path = SOURCES) -> None:
    for source in _catalogues(sources):
        target = folder / source.relative_to(sources).with_suffix(".mo")
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_suffix(f".{uuid4().hex}")  # Several processes may start at once.
            draft.write_bytes(_compiled(source))
            draft.replace(target)


def _catalogues(sources: Path) -> list[Path]:
    return sorted(sources.glob("*/LC_MESSAGES/django.po"))


def _compiled(source: Path) -> bytes:
    from babel.messages.mofile import write_mo  # Here, so that a later start never loads it.
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        write_mo(compiled := BytesIO(), read_po(file))
    return compiled.getvalue()
