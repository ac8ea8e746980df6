"""Leads a teacher through her classes, and runs the server while one's screen shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import on

from hangman_tui.notices import GameError
from hangman_tui.play.flow import Flow
from hangman_tui.play.plan import Hosting
from hangman_tui.play.steps import HostClass, Step
from hangman_tui.tui import messages
from hangman_tui.tui.themed_app import ThemedApp

if TYPE_CHECKING:
    from hangman_tui.classroom.host import Host
    from hangman_tui.classroom.saved_class import SavedClass


# The server's libraries are slow to import, so nothing of a class is imported before it is needed.
class TeacherApp(ThemedApp):
    def __init__(self, flow: Flow, host: Host | None = None) -> None:
        """With a host, it starts on that class's screen."""
        self.host = host
        super().__init__(flow)

    async def _begin(self) -> None:
        await (self._show_class(self.host) if self.host else super()._begin())

    async def show(self, step: Step) -> None:
        await (self._host_new_class(step) if isinstance(step, HostClass) else super().show(step))

    async def on_unmount(self) -> None:
        await self._stop_hosting()

    async def _stop_hosting(self) -> None:
        if host := self.host:
            self.host = None
            await host.stop()

    async def action_classes(self) -> None:
        from hangman_tui.classroom.classes import earlier_classes
        from hangman_tui.tui.screens.class_list import ClassList

        await self._stop_hosting()
        await self._switch_to(ClassList(earlier_classes(self.session)))

    async def action_new_class(self) -> None:
        await self.show(self.flow.with_class())

    async def _host_new_class(self, step: HostClass) -> None:
        from hangman_tui.classroom.classes import new_class

        try:
            saved = new_class(step, self.session)
        except GameError as error:
            self._tell(error.notice)
            await self.action_classes()
        else:
            await self._host(saved, step.plan.hosting or Hosting())

    @on(messages.HostAgain)
    async def _host_again(self, message: messages.HostAgain) -> None:
        # The teacher was asked about a class that she saw as ended, and about no other.
        await self._host(message.saved, Hosting(), reopen=message.saved.ended)

    @on(messages.PlayHardest)
    async def _play_hardest(self, message: messages.PlayHardest) -> None:
        from hangman_tui.classroom.classes import hardest_again
        from hangman_tui.classroom.network import LOOPBACK

        with self._telling():
            saved = hardest_again(message.saved, message.standings, self.session)
            # Pupils who are still there find the new class where the old one was.
            hosting = Hosting(saved.hosting.host or LOOPBACK) if self.host else Hosting()
            await self._stop_hosting()
            await self._host(saved, hosting)

    async def _host(self, saved: SavedClass, hosting: Hosting, *, reopen: bool = False) -> None:
        from hangman_tui.classroom import wording
        from hangman_tui.classroom.host import Host

        async def listen_on(address: str) -> None:
            try:
                host = Host(saved, hosting._replace(host=address), self.session, reopen=reopen)
            except GameError as error:
                self._tell(error.notice)
                await self.action_classes()
            else:
                await self._show_class(host)

        if hosting.host:
            await listen_on(hosting.host)
        else:
            await self._choose(*wording.network_choice(), listen_on)

    async def _show_class(self, host: Host) -> None:
        from hangman_tui.tui.screens.class_board import ClassBoard

        self.host = host
        await host.start()
        if host.saved.ended:
            await self._show_results(messages.ShowResults(host.saved))
        else:
            await self._switch_to(ClassBoard(host))

    @on(messages.ShowResults)
    async def _show_results(self, message: messages.ShowResults) -> None:
        from hangman_tui.classroom.results import stored_standings
        from hangman_tui.classroom.saved_class import SavedClass
        from hangman_tui.tui.screens.class_results import ClassResults

        with self._telling():
            # Another window may have changed a class since the list of classes was read.
            saved = self.host.saved if self.host else SavedClass.load(message.saved.folder)
            standings = self.host.room.standings() if self.host else stored_standings(saved)
            await self._switch_to(ClassResults(saved, standings, message.points_shown))
