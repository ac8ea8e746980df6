"""The process that the host starts for a pupil's connection. It is not a command for people."""

import gc
import json
import os
import sys
from contextlib import closing

from hangman_tui.classroom.pupil import PupilFlow, Visit


def main() -> int:
    # Starting up makes many objects that all stay, so collecting among them is wasted time.
    gc.disable()
    from hangman_tui.tui.pupil_app import PupilApp

    flow = PupilFlow(Visit(*json.loads(sys.argv[1])))
    with closing(flow.session.store):
        app = PupilApp(flow)
        gc.freeze()
        gc.enable()
        return app.play()


if __name__ == "__main__":
    if not os.environ.get("HANGMAN_TUI_DEBUG"):
        # The host would print a traceback, which may hold a secret, on the teacher's screen.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    sys.exit(main())
