"""The process that the host starts for a pupil's connection. It is not a command for people."""

import json
import os
import sys
from contextlib import closing

from hangman_tui.classroom.pupil import PupilFlow, Visit
from hangman_tui.cli.collector import without_collecting


def main() -> int:
    with without_collecting():
        from hangman_tui.tui.pupil_app import PupilApp

        app = PupilApp(PupilFlow(Visit(*json.loads(sys.argv[1]))))
    with closing(app.session.store):
        return app.play()


if __name__ == "__main__":
    if not os.environ.get("HANGMAN_TUI_DEBUG"):
        # The host would print a traceback, which may hold a secret, on the teacher's screen.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    sys.exit(main())
