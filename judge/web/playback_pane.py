"""The learner's run, played line by line, and the correct search where the problem has one."""

import asyncio

import msgspec

from judge.errors import Error
from judge.grading.results import Call
from judge.practice.playback import playback
from judge.report.explain_page import render_search
from judge.web.judging import Judged
from judge.web.problem_page import ProblemPage
from judge.web.result_pane import shown_calls
from judge.web.sheet import Sheet

NAME = "Playback"


class PlaybackPane:
    """Nothing is recorded until it is looked at."""

    def __init__(self, page: ProblemPage) -> None:
        self._page = page
        self._latest: Judged | None = None
        self._played: tuple[Judged, Call] | None = None
        self._sheet = Sheet("playback.html", latest=lambda _: self._play_latest())
        self._stale = Sheet("stale_playback.html", latest=lambda _: self._play_latest())
        self._stale.element.move(target_index=0)
        self._sheet.show(state="empty")
        page.play = self._play
        page.judging.on_judged.append(self._on_judged)
        page.on_pane_shown(NAME, self._play_latest)

    def _on_judged(self, judged: Judged) -> None:
        self._latest = judged if shown_calls(judged.report) else None
        self._stale.show(is_stale=bool(self._played), can_play=bool(self._latest))
        if not self._played:
            self._sheet.show(state="ready" if self._latest else "empty")

    async def _play_latest(self) -> None:
        latest = self._latest
        if latest and not (self._played and self._played[0] is latest):
            await self._play(latest, shown_calls(latest.report)[0])

    async def _play(self, judged: Judged, call: Call) -> None:
        self._played = asked = judged, call
        self._stale.show(is_stale=False)
        self._sheet.show(state="recording")
        self._page.show_pane(NAME)
        try:
            values = await asyncio.to_thread(self._record, judged, call)
        except Error as error:
            values = {"state": "failed", "reason": str(error)}
        if self._played is asked:
            self._sheet.show(**values)

    def _record(self, judged: Judged, call: Call) -> dict[str, object]:
        page, repair = self._page, judged.report.repair
        found = playback(page.workspace.engine, judged.attempt, call, repair, page.mode.offers_help)
        recording = msgspec.to_builtins(found.recording, str_keys=True)
        search = found.search and render_search(page.statement.title, found.search)
        return {"state": "played", "call": call, "recording": recording, "search": search}
