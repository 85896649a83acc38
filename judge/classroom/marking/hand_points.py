"""Adds the instructor's marks to the automatic points."""

from collections import defaultdict
from collections.abc import Container, Mapping

from msgspec.structs import replace

from judge.classroom.marking.hand_marks import GivenMark
from judge.classroom.marking.mark_rows import Key, listed_work
from judge.classroom.marking.points import automatic_points, points_text, rounded, total_of
from judge.classroom.records import HandMark, StudentResult, Work

OUTDATED_FLAG = "other code was handed in since it was marked by hand"
WAITING = "The grades of {} are blank until they have points in the sheet of marks."
OUTDATED = (
    "The marks of {} were given for other code than is now graded. They still count. "
    "Look again, and change the mark or the `checked` cell."
)
OVERRIDDEN = "The points by hand of {} do not count, since an override gives the final points."
ON_BLANK = (
    "The points by hand of {} are not added, since there are no automatic points to add them to. "
    "Settle the file, or give the final points in an override."
)
ABOVE_SET_ASIDE = "The points by hand of {} are more than `by_hand` sets aside."
CAPPED = (
    "The points by hand of {} pass the problem's maximum, which is what they get. "
    "For extra credit, use an override."
)


class HandPoints:
    def __init__(
        self,
        marks: Mapping[Key, GivenMark],
        set_aside: Mapping[str, float],
        overridden: Container[Key],
    ) -> None:
        self._marks, self._set_aside, self._overridden = marks, set_aside, overridden
        self._doubts: dict[str, list[Key]] = defaultdict(list)

    @property
    def warnings(self) -> list[str]:
        return [each.format(listed_work(keys)) for each, keys in self._doubts.items()]

    def added_to(self, student: StudentResult) -> StudentResult:
        work, notes = [], [*student.notes]
        for before in student.work:
            work.append(after := self._marked((student.student, before.problem), before))
            said = [
                each
                for each in after.remarks + after.flags
                if each not in before.remarks + before.flags
            ]
            notes += [f"{after.problem}: {each}" for each in said]
        return replace(student, work=tuple(work), total=total_of(work), notes=tuple(notes))

    def _marked(self, key: Key, work: Work) -> Work:
        set_aside = self._set_aside[work.problem]
        given, comment, is_outdated = self._marks.get(key, GivenMark(None, "", False))
        if key not in self._marks and not set_aside:
            return work
        if is_outdated:
            self._doubts[OUTDATED].append(key)
        mark = HandMark(set_aside=set_aside, comment=comment)
        work = replace(work, by_hand=mark, flags=work.flags + (OUTDATED_FLAG,) * is_outdated)
        if key in self._overridden or work.points is None:
            if given is not None:
                self._doubts[ON_BLANK if work.points is None else OVERRIDDEN].append(key)
            return work
        earned = automatic_points(work.judged, work.out_of - set_aside) if work.judged else 0.0
        mark = replace(mark, automatic=rounded(earned))
        if given is not None:
            return self._with_points(key, work, replace(mark, points=rounded(given)), earned)
        if not set_aside or not work.judged:
            return replace(work, by_hand=mark)
        self._doubts[WAITING].append(key)
        remark = f"{_automatic(work, mark)}; the {points_text(set_aside)} by hand are still to come"
        return replace(work, points=None, by_hand=mark, remarks=(remark, *work.remarks))

    def _with_points(self, key: Key, work: Work, mark: HandMark, earned: float) -> Work:
        assert mark.points is not None and mark.automatic is not None
        remark = f"{_automatic(work, mark)}, {'less' if mark.points < 0 else 'plus'} "
        remark += points_text(abs(mark.points))
        if mark.set_aside and mark.points >= 0:
            remark += f" of {points_text(mark.set_aside)}"
        remark += " by hand"
        if rounded(mark.automatic + mark.points) > work.out_of:
            self._doubts[CAPPED].append(key)
            remark += f", up to the maximum of {points_text(work.out_of)}"
        elif 0 < mark.set_aside < mark.points:
            self._doubts[ABOVE_SET_ASIDE].append(key)
        elif mark.automatic + mark.points < 0:
            remark += ", down to 0"
        points = max(0, min(earned + mark.points, work.out_of)) * (1 - work.penalty_percent / 100)
        return replace(work, points=rounded(points), by_hand=mark, remarks=(remark, *work.remarks))


def _automatic(work: Work, mark: HandMark) -> str:
    most = points_text(work.out_of - mark.set_aside)
    return f"{points_text(mark.automatic)} of {most} automatic points"
