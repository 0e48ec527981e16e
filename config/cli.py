"""The `tatami` command. It imports as little as each command needs, since `solve` is often run for one board."""

import gc
import os
import signal
import sys
from argparse import ArgumentError, ArgumentParser
from importlib import import_module
from typing import NoReturn

# These need no database, so they start without settings and leave no data folder behind.
_STANDALONE = {"solve", "generate", "convert", "make_collection"}
_WITHOUT_DJANGO = {"solve", "generate"}
_USAGE = """\
usage: tatami COMMAND [--help]

Hosting   serve, prepare, createsuperuser, backup, restore, after_restore, copy_from_sqlite
Boards    solve, generate, convert
Curating  export_boards, import_boards, verify_boards, make_collection, make_practice, prove_shipped

`tatami help` lists Django's commands too."""


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if name in ("-h", "--help"):
        print(_USAGE)
    elif name == "--version":
        from importlib.metadata import version

        print(version("tatami"))
    elif name in _STANDALONE:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly under `| head`.
        if not (name in _WITHOUT_DJANGO and _run_without_django(name)):
            from django.core.management import load_command_class

            load_command_class("puzzles", name).run_from_argv(sys.argv)
    else:
        _run_on_the_site()


class _SilentParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ArgumentError(None, message)


def _run_without_django(name: str) -> bool:
    """Loading Django's parser takes longer than solving a board. False leaves it help, errors and its options."""
    gc.set_threshold(100_000)  # The solver makes many small objects, and hardly a cycle.
    from puzzles.standalone import Failure

    command, parser = import_module(f"puzzles.standalone.{name}"), _SilentParser(add_help=False)
    command.add_arguments(parser)
    try:
        options = vars(parser.parse_args(sys.argv[2:]))
    except ArgumentError:
        return False
    try:
        command.run(options, lambda line: sys.stdout.write(f"{line}\n"), lambda line: print(line, file=sys.stderr))
    except Failure as failure:
        print(f"CommandError: {failure}", file=sys.stderr)
        sys.exit(failure.status)
    gc.freeze()  # Or Python would go through the solver's caches on its way out.
    return True


def _run_on_the_site() -> None:
    gc.set_threshold(100_000)  # Loading Django and migrating make many objects, and most of them stay.
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError, OperationalError, ProgrammingError

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - loads them, so a bad one is a sentence and not a traceback
    except ImproperlyConfigured as error:
        sys.exit(f"Tatami cannot start. {error}")
    try:
        execute_from_command_line(sys.argv)
    except DatabaseError as error:
        is_damaged = getattr(error.__cause__, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        if "--traceback" in sys.argv or not (is_damaged or isinstance(error, OperationalError | ProgrammingError)):
            raise
        setting, place = ("DATABASE_URL", "DATABASE_URL") if settings.DATABASE_URL else ("DATA_DIR", settings.DATA_DIR)
        reason = str(error).partition("\n")[0]
        if is_damaged:
            sys.exit(f"The database at {place} is damaged ({reason}). Restore a backup: tatami restore FILE --replace")
        sys.exit(
            f"The database at {place} cannot be used ({reason}). Check {setting}, or run `tatami prepare` if it is new."
        )


if __name__ == "__main__":
    main()
