"""Where a player's files live, and how they are written."""

import os
from pathlib import Path

from hangman_tui.remarks import About, Remark


def data_folder() -> Path:
    if chosen := os.environ.get("HANGMAN_TUI_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("hangman-tui", appauthor=False)


def write_whole(path: Path, text: str) -> None:
    """The file is replaced in one step, or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Remark(About.UNWRITABLE, path=path, cause=error.strerror) from error
