"""The `tatami` command."""

import os
import signal
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

# These need no database, so they start without settings and leave no data folder behind.
_STANDALONE = {"solve", "generate", "convert", "make_collection"}


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name in _STANDALONE:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly under `| head`.
        load_command_class("puzzles", name).run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        from django.conf import settings

        settings.INSTALLED_APPS  # noqa: B018 - loads them, so a bad one is a sentence and not a traceback
    except ImproperlyConfigured as error:
        sys.exit(f"Tatami cannot start. {error}")
    execute_from_command_line(sys.argv)


if __name__ == "__main__":
    main()
