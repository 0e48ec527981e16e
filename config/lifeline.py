"""Ending with the server, which may be killed with no chance to tell its children."""

import os
import threading
import time


def end_with(parent: int) -> None:
    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.3)
        os._exit(0)

    threading.Thread(target=watch, name="lifeline", daemon=True).start()
