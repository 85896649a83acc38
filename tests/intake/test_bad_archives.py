"""A bad archive is refused quickly, and costs only its own student."""

import io
import os
import stat
import struct
import time
import zipfile

import pytest

from judge import InputError
from judge.classroom.intake import download
from judge.classroom.intake.handins import MAX_ARCHIVE_FILES, MAX_CODE_FILES
from tests.intake.downloads import TOTAL, all_fates, reasons, sources, write_folder, zipped

FLAGS_AT, SIZE_AT = 8, 24
MOST_CPU_SECONDS = 3


def with_field(data, offset, form, value):
    """With a field changed in the directory's first record."""
    changed = bytearray(data)
    struct.pack_into(form, changed, data.index(b"PK\1\2") + offset, value)
    return bytes(changed)


def a_link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def a_bomb():
    data = io.BytesIO()
    archive = zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("x.py", "w") as member:
        for _ in range(33):
            member.write(bytes(1 << 20))
    return data.getvalue()


def of_many(count, suffix):
    return zipped({f"{number}{suffix}": "" for number in range(count)}, zipfile.ZIP_STORED)


def nested(depth):
    return zipped({"x.zip": nested(depth - 1)} if depth > 1 else {"x.py": TOTAL})


BAD = {
    "parent": (lambda: zipped({"../b/x.py": TOTAL}), "leads outside"),
    "backslashes": (lambda: zipped({"..\\b\\x.py": TOTAL}), "leads outside"),
    "absolute": (lambda: zipped({"/b/x.py": TOTAL}), "leads outside"),
    "drive": (lambda: zipped({"C:\\x.py": TOTAL}), "leads outside"),
    "link": (lambda: zipped({a_link("x.py"): "../b/x.py"}), "is a link"),
    "bomb": (a_bomb, "larger than 32 MiB"),
    "understated bomb": (lambda: with_field(a_bomb(), SIZE_AT, "<I", 10), "is damaged"),
    "bzip2": (lambda: zipped({"x.py": TOTAL}, zipfile.ZIP_BZIP2), "other than deflate"),
    "members": (lambda: of_many(MAX_ARCHIVE_FILES + 1, ".txt"), "over 20,000 files"),
    "code": (lambda: of_many(MAX_CODE_FILES + 1, ".py"), "past 100 files of code"),
    "nesting": (lambda: nested(30), "nested over 2 deep"),
    "deep paths": (lambda: zipped({f"{n}/{'a/' * 30_000}x.py": "" for n in range(40)}), "40 parts"),
    "encrypted": (lambda: with_field(zipped({"x.py": TOTAL}), FLAGS_AT, "<H", 1), "is encrypted"),
    "cut short": (lambda: zipped({"x.py": TOTAL})[:-30], "is damaged"),
    "altered": (
        lambda: zipped({"x.py": TOTAL}, zipfile.ZIP_STORED).replace(b"sum", b"max"),
        "is damaged",
    ),
    "empty": (lambda: zipped({}), "an empty archive"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_archive_costs_only_its_student(take_zip, kind):
    build, cause = BAD[kind]
    data = zipped({"a_1001_7001_work.zip": build(), "b_1002_7002_x.py": TOTAL})
    started = time.process_time()
    intake = take_zip(data)
    assert time.process_time() - started < MOST_CPU_SECONDS
    assert sources(intake) == {"1001": {}, "1002": {"total": TOTAL}}
    assert cause in intake.handins[0].to_look_at[0].reason
    assert not intake.handins[1].to_look_at


def test_many_full_archives_share_one_allowance(take_zip, monkeypatch):
    monkeypatch.setattr("judge.classroom.intake.handins.MAX_ARCHIVE_FILES", 100)
    full = of_many(100, ".txt")
    intake = take_zip({"a.zip": zipped({f"{n}.zip": full for n in range(50)}), "b.py": TOTAL})
    assert len(all_fates(intake)) < 200
    assert "past 100 files in archives" in reasons(intake)["a.zip/9.zip"]


def test_an_environment_does_not_count_as_many_files(take_zip, monkeypatch):
    monkeypatch.setattr("judge.classroom.intake.handins.MAX_ARCHIVE_FILES", 100)
    packages = {f"venv/lib/{number}.py": "" for number in range(200)}
    assert sources(take_zip({"a.zip": zipped({**packages, "x.py": TOTAL})}))["a"]["total"] == TOTAL


def test_an_archive_in_an_archive_is_read(take_zip):
    assert sources(take_zip({"a.zip": nested(2)})) == {"a": {"total": TOTAL}}


@pytest.mark.parametrize("name", ["../x.py", "../b/x.py", "/tmp/x.py", "class/a/../b/x.py"])
def test_a_path_that_leads_out_of_the_class_zip_reaches_no_other_student(take_zip, name):
    intake = take_zip({"class/a/x.py": TOTAL, "class/b/y.py": TOTAL, name: TOTAL + "#"})
    assert sources(intake) == {"a": {"total": TOTAL}, "b": {"total": TOTAL}}
    assert [("leads outside" in reason) for reason in reasons(intake).values()] == [True]
    assert not intake.handins[1].to_look_at


def test_two_members_of_one_name_are_both_listed(take_zip):
    intake = take_zip([("a/x.py", TOTAL), ("a/x.py", TOTAL + "#"), ("b/x.py", TOTAL)])
    assert intake.handins[0].ambiguous == {"total": ["a/x.py", "a/x.py"]}


def test_links_and_pipes_in_a_folder_are_not_followed(take_path, tmp_path):
    source = write_folder(tmp_path / "class", {"a/x.py": TOTAL, "b/": "", "d/": ""})
    (source / "b/x.py").symlink_to(source / "a/x.py")
    (source / "c").symlink_to(source / "a")
    os.mkfifo(source / "d/x.py")
    intake = take_path(source)
    assert sources(intake) == {"a": {"total": TOTAL}, "b": {}, "c": {}, "d": {}}
    assert sorted(reasons(intake)) == ["b/x.py", "c", "d/x.py"]


def test_a_class_of_too_many_files_is_refused(take, monkeypatch):
    monkeypatch.setattr(download, "MAX_FILES", 10)
    with pytest.raises(InputError, match="holds over 10 files"):
        take({f"{number}.py": "" for number in range(11)})


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b"", "not a zip archive"), (zipped({}), "no student's work")],
    ids=["absent", "no zip", "empty"],
)
def test_an_unusable_download_is_named(take_path, new_path, content, cause):
    with pytest.raises(InputError, match=rf"class\.zip .*{cause}"):
        take_path(new_path("class.zip", content))
