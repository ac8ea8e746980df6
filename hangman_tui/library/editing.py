"""One list in an editor, in either front end. Until it is saved, a draft keeps what was typed."""

import os

from hangman_tui.library.drafts import Draft
from hangman_tui.library.readers import Reading
from hangman_tui.library.shelf import Shelf
from hangman_tui.library.typed_list import as_typed, read_typed
from hangman_tui.notices import ListError, Topic

# Beyond this, a text area takes seconds to open.
MOST_ENTRIES = 20_000


class Editing:
    def __init__(self, shelf: Shelf, list_id: str, unnamed: str) -> None:
        """An empty id begins a new list. `unnamed` is the name of a list that is given none."""
        list_id = list_id or f"new-{os.urandom(6).hex()}"
        # None for a new list, and for the draft of a list that has gone.
        self.own = own = next((x for x in shelf.own.scan()[0] if x.id == list_id), None)
        if own and own.size > MOST_ENTRIES:
            raise ListError(Topic.TOO_LONG_TO_EDIT, limit=MOST_ENTRIES)
        self._drafts = shelf.drafts
        self._unnamed = unnamed
        self._entries = shelf.own.deck(own).entries if own else []
        self._saved = Draft(list_id)
        if own:
            self._saved = Draft(list_id, own.name, own.language, as_typed(self._entries))
        self.draft = shelf.drafts.of(list_id) or self._saved

    @property
    def is_changed(self) -> bool:
        return self.draft != self._saved

    def read(self) -> Reading:
        _list_id, name, language, text = self.draft
        reading = read_typed(text, name or self._unnamed, language or None, self._entries)
        if not reading.deck.entries:
            raise ListError(Topic.NOTHING_PLAYABLE)
        return reading

    def keep_draft(self) -> None:
        if self.is_changed:
            self._drafts.keep(self.draft)
        else:
            self._drafts.discard(self.draft.list_id)

    def close(self) -> None:
        """The text has been saved, or is not wanted."""
        self.draft = self._saved
        self.keep_draft()
