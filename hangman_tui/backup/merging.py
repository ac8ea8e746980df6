"""Adds one player's unpacked files to a player on this computer. It deletes nothing.

Each step is whole or not done at all, and finds what an earlier run has added. So a restore that
was killed can be run again.
"""

import shutil
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from hangman_tui.backup.classes import merge_class
from hangman_tui.backup.contents import SETTINGS, Report
from hangman_tui.classroom.records.saved_class import SavedClass
from hangman_tui.files import replacing
from hangman_tui.game.session import Session
from hangman_tui.game.validation import is_valid
from hangman_tui.library.drafts import new_draft_id
from hangman_tui.library.ids import ALL_LISTS, CategoryId, Origin
from hangman_tui.library.own import OwnList
from hangman_tui.library.shelf import Shelf
from hangman_tui.notices import ClassError, Notice, Topic
from hangman_tui.settings import Settings, load_settings
from hangman_tui.storage.decisions import Decisions
from hangman_tui.storage.round import Round
from hangman_tui.storage.snapshot import share_a_round
from hangman_tui.storage.store import FILE_NAME, Store
from hangman_tui.study.study import Study

# Few enough that a game in another window hardly waits for its turn to write.
_ROUNDS_AT_ONCE = 1000


@dataclass
class Added:
    """What a restore has added to one player."""

    name: str
    is_new: bool = False
    rounds: int = 0
    lists: int = 0
    drafts: int = 0
    # Those that are new, or have gained a pupil, a lesson, a round or their end.
    classes: int = 0
    settings: int = 0
    # Words that have left study, or come back to it.
    decisions: int = 0
    notices: list[Notice] = field(default_factory=list)


def _copy(source: Path, target: Path) -> None:
    with source.open("rb") as theirs, replacing(target) as ours:
        shutil.copyfileobj(theirs, ours)


class Merger:
    def __init__(self, source: Path, session: Session, added: Added) -> None:
        """`session` has the player's files here, and `source` those from the backup."""
        self._source, self._session, self._added = source, session, added
        self._shelf = Shelf(source)
        # The lists that have another id here, by the id that they have in the backup.
        self._moved: dict[str, OwnList] = {}

    def merge(self, report: Report) -> None:
        self._settings()
        self._lists()
        self._drafts()
        classes = sorted(self._source.glob("classes/*/class.json"))
        # The history takes about as long as all the classes.
        share = 0.5 if classes else 1
        self._history(lambda done: report(done * share))
        for done, path in enumerate(classes):
            report(share + (1 - share) * done / len(classes))
            self._added.classes += self._class(SavedClass.load(path.parent))

    def _settings(self) -> None:
        """What has been chosen here stays. The backup fills in what is still at its default."""
        profile = self._session.profile
        if profile.settings_file.exists() and share_a_round(self._source, profile.data):
            # These settings go on from the backup's, so a default among them was chosen too.
            return
        preferences, usual = self._session.preferences, Settings()
        theirs = load_settings(self._source / SETTINGS)[0]
        for name, value in theirs._asdict().items():
            if getattr(preferences.current, name) == getattr(usual, name) != value:
                preferences.change(name, value)
                self._added.settings += 1

    def _lists(self) -> None:
        shelf, found = self._session.shelf.own, set[OwnList]()
        # Those with an id that is known here come first, so that each finds its own twin.
        for theirs in sorted(self._shelf.own.scan()[0], key=lambda x: not shelf.get(x.id)):
            deck = self._shelf.own.deck(theirs)
            if not (ours := shelf.twin_of(theirs, deck, besides=found)):
                ours = shelf.adopt(theirs, deck)
                self._added.lists += 1
                if ours.name != theirs.name:
                    notice = Notice(Topic.LIST_KEPT_AS, name=theirs.name, new_name=ours.name)
                    self._added.notices.append(notice)
            found.add(ours)
            if ours.id != theirs.id:
                self._moved[theirs.id] = ours

    def _drafts(self) -> None:
        drafts = self._session.shelf.drafts
        for theirs in self._shelf.drafts.all():
            if all((ours.name, ours.text) != (theirs.name, theirs.text) for ours in drafts.all()):
                moved = self._moved.get(theirs.list_id)
                list_id = moved.id if moved else theirs.list_id
                drafts.keep(
                    theirs._replace(list_id=new_draft_id() if drafts.of(list_id) else list_id)
                )
                self._added.drafts += 1

    def _following_its_list(self, played: Round) -> Round:
        if played.pile.origin is not Origin.SHELF or not (own := self._moved.get(played.pile.name)):
            return played
        category = CategoryId.parse(played.category)
        if category and category.whole != ALL_LISTS:
            category = self._session.shelf.category_id(own)._replace(part=category.part)
        return played._replace(pile=played.pile._replace(name=own.id), category=str(category or ""))

    def _store_at(self, folder: Path) -> closing[Store]:
        tell = self._added.notices.append
        return closing(Store(folder / FILE_NAME, is_valid, tell, self._session.now))

    def _rounds(
        self, source: Path, target: Path, report: Report, change: Callable[[Round], Round] | None
    ) -> int:
        """Merge the store of one folder into that of another. Gives how many rounds it gains."""
        if not (source / FILE_NAME).exists():
            return 0
        with self._store_at(source) as theirs, self._store_at(target) as ours:
            if not (change or (target / FILE_NAME).exists()):
                _copy(source / FILE_NAME, target / FILE_NAME)
                return sum(count for (count,) in theirs.rows("SELECT count(*) FROM rounds"))
            gained, batches = 0, theirs.in_batches(_ROUNDS_AT_ONCE)
            for done, batch in enumerate(batches):
                report(done / len(batches))
                gained += ours.merge(map(change, batch()) if change else batch())
                ours.database.fail_unless_saving()
            before = set(Decisions(ours).all())
            Decisions(ours).merge(Decisions(theirs).all())
            self._added.decisions += len(set(Decisions(ours).all()) - before)
            ours.database.fail_unless_saving()
            return gained

    def _history(self, report: Report) -> None:
        change = self._following_its_list if self._moved else None
        self._added.rounds = self._rounds(self._source, self._session.data, report, change)
        study = Study(self._session)
        self._added.notices += study.list_changes.match_all()
        study.schedule.catch_up()

    def _class(self, theirs: SavedClass) -> bool:
        def add_rounds(source: Path, target: Path) -> int:
            return self._rounds(source, target, lambda _done: None, None)

        try:
            return merge_class(theirs, self._session, add_rounds)
        except ClassError as error:
            if error.notice.topic is not Topic.ALREADY_HOSTED:
                raise
            self._added.notices.append(Notice(Topic.CLASS_NOT_RESTORED, name=theirs.label))
            return False
