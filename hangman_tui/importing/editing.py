"""One list in an editor, in either front end. Until it is saved, a draft keeps what was typed."""

from hashlib import sha256

from hangman_tui.importing.reading import Reading
from hangman_tui.importing.typed_list import as_typed, read_typed
from hangman_tui.library.deck import Deck, Entry
from hangman_tui.library.drafts import Draft, new_draft_id
from hangman_tui.library.own import OwnList
from hangman_tui.library.shelf import Shelf
from hangman_tui.notices import ListError, Topic

# Beyond this, a text area takes seconds to open.
MOST_ENTRIES = 20_000


def _as_draft(own: OwnList, entries: list[Entry]) -> Draft:
    draft = Draft(own.id, own.name, own.language, as_typed(entries), own.meanings)
    return draft._replace(based_on=sha256(repr(draft[:5]).encode()).hexdigest()[:16])


class Editing:
    def __init__(self, shelf: Shelf, list_id: str, unnamed: str) -> None:
        """Open a list, or for an empty id a new one. A list with no name is called `unnamed`."""
        list_id = list_id or new_draft_id()
        # None for a new list, and for the draft of a list that has gone.
        self.own = own = shelf.own.get(list_id)
        if own and own.size > MOST_ENTRIES:
            raise ListError(Topic.TOO_LONG_TO_EDIT, limit=MOST_ENTRIES)
        self._lists, self._drafts = shelf.own, shelf.drafts
        self._unnamed = unnamed
        self._entries = shelf.own.deck(own).entries if own else []
        self._saved = _as_draft(own, self._entries) if own else Draft(list_id)
        self._draft_id = list_id
        # The draft as this editor last read or wrote it.
        self._kept = shelf.drafts.of(list_id)
        self.draft = self._kept or self._saved
        self.is_closed = False

    @property
    def is_changed(self) -> bool:
        return self.draft != self._saved

    def read(self, name: str = "") -> Reading:
        """Read the text. Unless it is given a language, it keeps that of the list it replaces."""
        name = name or self.draft.name or self._unnamed
        old = self.own or self._lists.named(name)
        language = self.draft.language or (old.language if old else None)
        reading = read_typed(self.draft.text, name, language, self._entries)
        if reading.fault:
            raise ListError.of(reading.fault)
        return reading._replace(deck=reading.deck._replace(meanings=self.draft.meanings))

    def stored_list(self) -> OwnList | None:
        """The list as it is now. Another window may have changed or deleted it."""
        return self._lists.get(self.draft.list_id)

    def newer_list(self) -> OwnList | None:
        """The stored list, if it has changed since this text was begun."""
        own = self.stored_list()
        now = own and _as_draft(own, self._lists.deck(own).entries)
        return own if now and now.based_on != self.draft.based_on else None

    def keep_both(self, deck: Deck) -> Deck:
        """Make this text a new list beside the stored one. Gives the deck under its new name."""
        self.draft = self.draft._replace(
            list_id=new_draft_id(), name=self._lists.free_name(deck.name)
        )
        return deck._replace(name=self.draft.name)

    def keep_draft(self) -> None:
        if self._drafts.of(self._draft_id) not in (None, self._kept):
            # Another window has a draft of this list too, so ours becomes that of a new list.
            self._draft_id = new_draft_id()
        if self.is_changed:
            self._drafts.keep(self.draft._replace(list_id=self._draft_id))
        else:
            self._drafts.discard(self._draft_id)
        self._kept = self._drafts.of(self._draft_id)

    def close(self) -> None:
        """Discard the draft, because its text has been saved or is not wanted."""
        self.draft, self.is_closed = self._saved, True
        self.keep_draft()
