"""Run and Submit for one page: one at a time, in a thread, with progress and cancel."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from nicegui import ui

from judge.errors import Error
from judge.grading.results import Report
from judge.practice.attempt import Attempt
from judge.sandbox.backend import Cancelled
from judge.sandbox.cancellation import Cancellation
from judge.web.workspace import Workspace

Action = Literal["run", "submit"]
Run = Callable[[Attempt], Report]
News = TypeVar("News")
STARTING = {"run": "running", "submit": "judging"}
# Also before the first: drawing progress would delay a run that is over sooner, and flicker.
PROGRESS_SECONDS = 0.15


@dataclass(frozen=True)
class Judged:
    action: Action
    # The editor's text when the key was pressed.
    text: str
    attempt: Attempt
    report: Report
    # False while growth or a repair is still sought. A final one always follows, even on cancel.
    is_final: bool


class Judging:
    """Panes append to the lists. Listeners are called on the event loop, and may build elements."""

    def __init__(self, workspace: Workspace, problem: str, file_name: str) -> None:
        self._workspace, self._problem, self._file_name = workspace, problem, file_name
        self._client = ui.context.client
        self._client.on_delete(self.cancel)
        self._cancellation: Cancellation | None = None
        self._turn = asyncio.Lock()
        self._status = ""
        self.on_started: list[Callable[[Action], None]] = []
        self.on_progress: list[Callable[[str], None]] = []
        self.on_judged: list[Callable[[Judged], None]] = []
        # With why there is no report: it was cancelled, or its cases cannot be read.
        self.on_stopped: list[Callable[[str], None]] = []
        # What the two keys do, in a thread. A pane may put its own in their place.
        self.run: Run = lambda attempt: attempt.run()
        self.submit: Callable[[Attempt, Callable[[Report], None]], Report] = (
            lambda attempt, on_verdict: attempt.submit(0, on_verdict=on_verdict)
        )

    async def start(self, action: Action, text: str, run: Run | None = None) -> None:
        """It takes the place of one that is still going. `run` stands in for `self.run`, once."""
        self.cancel()
        self._cancellation = cancellation = Cancellation()
        async with self._turn:
            if cancellation is not self._cancellation:
                return
            self._tell(self.on_started, action)
            loop = asyncio.get_running_loop()
            self._status = STARTING[action]
            telling = loop.create_task(self._tell_progress())
            try:
                judged = await asyncio.to_thread(
                    self._judge, action, text, run or self.run, cancellation, loop
                )
            except Cancelled:
                self._tell(self.on_stopped, "Cancelled.")
            except Error as error:
                self._tell(self.on_stopped, str(error))
            except Exception as error:
                self._tell(self.on_stopped, f"The judge itself failed ({error!r}).")
                raise
            else:
                self._tell(self.on_judged, judged)
            finally:
                telling.cancel()

    def cancel(self) -> None:
        if self._cancellation:
            self._cancellation.cancel()

    def _judge(
        self,
        action: Action,
        text: str,
        run: Run,
        cancellation: Cancellation,
        loop: asyncio.AbstractEventLoop,
    ) -> Judged:
        verdict: Report | None = None

        def on_progress(status: str) -> None:
            self._status = status

        def on_verdict(report: Report) -> None:
            nonlocal verdict
            verdict = report
            early = Judged(action, text, attempt, report, is_final=False)
            loop.call_soon_threadsafe(self._tell, self.on_judged, early)

        workspace = self._workspace
        forbid = workspace.problems().get(self._problem).spec.forbid
        attempt = Attempt(
            workspace.engine,
            workspace.solutions.submission(self._file_name, text, forbid),
            self._problem,
            workspace.problem_set,
            progress=on_progress,
            cancellation=cancellation,
        )
        if action == "run":
            return Judged(action, text, attempt, run(attempt), is_final=True)
        try:
            report = self.submit(attempt, on_verdict)
        except Cancelled:
            # A verdict that was shown stands: only the feedback after it is skipped.
            if verdict is None:
                raise
            report = verdict
        return Judged(action, text, attempt, attempt.record(report), is_final=True)

    async def _tell_progress(self) -> None:
        told = ""
        while True:
            await asyncio.sleep(PROGRESS_SECONDS)
            if self._status != told:
                self._tell(self.on_progress, told := self._status)

    def _tell(self, listeners: list[Callable[[News], None]], news: News) -> None:
        if not self._client.is_deleted:
            with self._client:
                for listener in listeners:
                    listener(news)
