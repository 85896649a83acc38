"""Each file goes to its own student, in every layout."""

import unicodedata
import zipfile

import pytest

from judge import InputError
from judge.classroom.intake.download import take_in
from tests.intake.downloads import (
    HELPER,
    LARGEST,
    TOTAL,
    all_fates,
    fates,
    signed,
    sources,
    write_folder,
    zipped,
)

TIME = "2027-03-01-10-00-00"
# From a student's key, a number for the upload and a file's name, to its path.
NAMES = {
    "canvas": "student_é{key}_{key}_{upload}_{file}",
    "canvas-late": "student{key}_LATE_{key}_{upload}_{file}",
    "canvas-anonymous": "anon_{key}_{upload}_{file}",
    "canvas-anonymous-late": "LATE_anon_{key}_{upload}_{file}",
    "canvas-quiz": "student_é{key}_question_55_{upload}_{file}",
    "moodle": "Student É_{key}_assignsubmission_file/{file}",
    "moodle-underscore": "Student É_{key}_assignsubmission_file_/{file}",
    "moodle-flat": "Student É_{key}_assignsubmission_file_{file}",
    "moodle-no-first-name": ". Student_{key}_assignsubmission_file/{file}",
    "blackboard": "Home_work 3_{key}_attempt_" + TIME + "_{file}",
    "plain": "{key}/{file}",
}
DEBRIS = {
    "__MACOSX/._anything.py": b"\0\5\26\7",
    ".DS_Store": b"\0",
    ".git/hooks/total.py": TOTAL,
    ".ipynb_checkpoints/total-checkpoint.py": TOTAL,
    "__pycache__/total.cpython-311.pyc": b"\0",
    "env311/pyvenv.cfg": "home = /usr/bin\n",
    "env311/bin/activate_this.py": TOTAL,
    "venv/Lib/site-packages/total.py": TOTAL,
    "conda/conda-meta/history": "",
    "conda/lib/python3.11/total.py": TOTAL,
}
every_layout = pytest.mark.parametrize("layout", NAMES)


def a_class(layout, size, wrapper=""):
    """Its files, and what should be graded."""
    files, expected = {}, {}
    for key in map(str, range(1001, 1001 + size)):
        work = expected[key] = {"total": signed(TOTAL, key), "largest": signed(LARGEST, key)}
        for number, (problem, source) in enumerate(work.items()):
            name = NAMES[layout].format(key=key, upload=f"7{key}{number}", file=f"{problem}.py")
            files[wrapper + name] = source
    return files, expected


@every_layout
@pytest.mark.parametrize("size", [1, 2, 5])
@pytest.mark.parametrize("wrapper", ["", "cs_101_2027_hw/"])
def test_each_student_gets_their_own_files(take, layout, size, wrapper):
    files, expected = a_class(layout, size, wrapper)
    intake = take(files)
    assert (intake.layout, sources(intake)) == (layout.split("-")[0], expected)
    assert fates(intake) == dict.fromkeys(files, "graded")


@every_layout
def test_a_students_own_zip_and_debris_anywhere(take, layout):
    files, expected = a_class(layout, 2, "download/")
    forks = {name.replace("download/", "download/._"): b"\0\5\26\7" for name in files}
    own = NAMES[layout].format(key="2000", upload=9000, file="work.zip")
    files[f"download/{own}"] = zipped({"work/mine.py": TOTAL, **DEBRIS})
    intake = take({**files, **forks, "__MACOSX/download/._x": "", "download/.DS_Store": ""})
    assert sources(intake) == {**expected, "2000": {"total": TOTAL}}
    assert set(fates(intake).values()) == {"graded", "debris"}


@every_layout
def test_every_file_is_accounted_for_exactly_once(take, layout):
    files, _ = a_class(layout, 2)
    extras = {"report.pdf": b"%PDF-1", "helper.py": HELPER, "README.md": "", "old.py~": ""}
    for upload, (name, content) in enumerate(extras.items(), 9000):
        files[NAMES[layout].format(key="1001", upload=upload, file=name)] = content
    files |= {"roster.csv": "id\n", "1001/notes/.git/HEAD": "", ".git/HEAD": ""}
    listed = [each.path for each in all_fates(take(files))]
    for name in files:
        assert sum(f"{name}/".startswith(f"{path}/") for path in listed) == 1, name
    assert len(listed) == len(files)


@pytest.mark.parametrize("layout", ["canvas", "moodle", "blackboard"])
@pytest.mark.parametrize("form", ["folders", "zips", "one of each"])
def test_late_work_may_be_a_second_download(take, layout, form):
    late, expected = a_class(layout, 3)
    first = a_class(layout, 2)[0]
    files = {}
    for name, download, is_zip in (
        ("first", first, form == "zips"),
        ("late", late, form != "folders"),
    ):
        unzipped = {f"{name}/{path}": content for path, content in download.items()}
        files |= {f"{name}.zip": zipped(download)} if is_zip else unzipped
    intake = take(files)
    assert sources(intake) == expected
    assert set(fates(intake).values()) == {"graded", "superseded"}


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["a_12_34_hw_2027_101_x.py", "b_13_35_x.py"], ["12", "13"]),
        (["a_12_3400_20271234_x.py", "b_13_3500_x.py", "c_14_3600_x.py"], ["12", "13", "14"]),
        (["a_0001_0701_x.py", "b_0002_0702_x.py"], ["0001", "0002"]),
        (["group_2_1001_7001_x.py", "b_1002_7002_x.py"], ["1001", "1002"]),
        (["a_1001_7001_b_1002_7002_x.py", "b_1002_7003_x.py"], ["1001", "1002"]),
        (["a_1001_7001_b_9_assignsubmission_file_x.py", "b_1002_7003_x.py"], ["1001", "1002"]),
        (["a1001_question_55_7001_hw_1_2_x.py", "b_c1002_question_55_7002_x.py"], ["1001", "1002"]),
        (["a1001_question_5_71_b1002_question_5_72_x.py"], ["1001"]),
        (["a_1001_7001_hw3_question_1_2_x.py", "b_1002_7003_x.py"], ["1001", "1002"]),
        (["anon_LATE_1001_7001_x.py", "b_1002_7003_x.py"], ["1001", "1002"]),
        (["anon_aB3xY_7001_x.py", "anon_Ab3Xy_7002_x.py"], ["aB3xY", "Ab3Xy"]),
        (["A_11_assignsubmission_file_B_12_assignsubmission_file_x.py"], ["11"]),
        (["A_11_assignsubmission_file/B_12_assignsubmission_file/x.py"], ["11"]),
        ([f"HW_a_attempt_{TIME}_HW_b_attempt_{TIME}_x.py"], ["a"]),
        ([f"HW_3_a_b_attempt_{TIME}_x.py", f"HW_3_c_attempt_{TIME}_x.py"], ["a_b", "c"]),
    ],
)
def test_numbers_in_a_name_do_not_move_a_file_to_another_student(take_zip, names, students):
    intake = take_zip({name: signed(TOTAL, name) for name in names})
    pairs = zip(students, names, strict=True)
    assert sources(intake) == {key: {"total": signed(TOTAL, name)} for key, name in pairs}


@pytest.mark.parametrize(
    "pattern",
    [
        "{}.py",
        "cs_101_2027_{}.py",
        "{}_2027_3_1.py",
        "total-{}.py",
        "test_{}.py",
        "hw3-{}/src/x.py",
        "cs_101_2027_{}/x.py",
        "{}/hw_1_2_x.py",
        "{}.zip",
        "{}_hw3_question_1_2_x.py",
        "{}.ipynb.json",
        "{}.ipynb (1).txt",
    ],
)
@pytest.mark.parametrize("wrapper", ["", "course/hw3/"])
def test_plain_keys_are_names_of_files_or_folders(take, pattern, wrapper):
    files, expected = {f"{wrapper}notes.csv": ""}, {}
    for student in "a", "b":
        name, source = pattern.format(student), signed(TOTAL, student)
        files[wrapper + name] = zipped({"hw_1_2_x.py": source}) if ".zip" in name else source
        expected[name.split("/")[0].split(".")[0]] = {"total": source}
    intake = take(files)
    assert (intake.layout, sources(intake)) == ("plain", expected)


@pytest.mark.parametrize(
    "names",
    [["x.py"], ["total.py", "test_total.py"], ["src/x.py"], ["src/x.py", "tests/test_x.py"]],
)
def test_a_lone_students_folder_is_no_wrapper(take, names):
    intake = take({f"a/{name}": HELPER if "test" in name else TOTAL for name in names})
    assert sources(intake) == {"a": {"total": TOTAL}}


def test_one_student_named_like_a_problem_does_not_merge_the_class(take):
    intake = take({f"class/{name}.py": signed(TOTAL, name) for name in ("a", "b", "total")})
    assert sorted(sources(intake)) == ["a", "b", "total"]


def test_one_students_data_files_do_not_decide_the_layout(take):
    data = {f"a/case_{number}_{number}_in.txt": "" for number in range(1, 9)}
    assert take({"a/x.py": TOTAL, "b/x.py": TOTAL, **data}).layout == "plain"


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("b/", "b"),
        ("b/.git/HEAD", "b"),
        ("b/total.pyc", "b"),
        ("b.tar.gz", "b"),
        ("b_1002_7002_total.pyc", "1002"),
        ("b_1002_text.html", "1002"),
        ("b_LATE_1002_link.html", "1002"),
        ("B_12_assignsubmission_onlinetext/onlinetext.html", "12"),
        (f"HW_b_attempt_{TIME}.txt", "b"),
    ],
)
def test_a_student_with_no_code_is_still_listed(take, name, student):
    layout = "canvas" if student == "1002" else "moodle" if student == "12" else "plain"
    files, _ = a_class("blackboard" if "attempt" in name else layout, 1)
    files = {path.replace("Home_work 3", "HW"): content for path, content in files.items()}
    handins = {each.student: each for each in take({**files, name: ""}).handins}
    assert sorted(handins) == sorted(["1001", student])
    assert len(handins[student].to_look_at) == 1


@pytest.mark.parametrize("folder", ["a", "a/venv"])
def test_code_saved_inside_an_environment_is_found(take, folder):
    environment = {f"{folder}/pyvenv.cfg": "", f"{folder}/bin/total.py": HELPER}
    intake = take({**environment, f"{folder}/mine.py": TOTAL, "b/x.py": LARGEST})
    assert sources(intake) == {"a": {"total": TOTAL}, "b": {"largest": LARGEST}}


def test_a_receipt_tells_the_student_from_the_title(take):
    intake = take(
        {
            f"HW_3_s_01_attempt_{TIME}.txt": "Name: Student A (s_01)\r\nAssignment: HW_3\r\n",
            f"HW_3_s_01_attempt_{TIME}_x.py": TOTAL,
            f"HW_3_s_02_attempt_{TIME}_x.py": TOTAL,
        }
    )
    names = {each.student: each.name for each in intake.handins}
    assert names == {"s_01": "Student A", "s_02": ""}


@pytest.mark.parametrize(
    "written", ["é".encode(), unicodedata.normalize("NFD", "é").encode(), "é".encode("cp437")]
)
def test_zip_names_without_the_utf8_flag(take_zip, written):
    stand_in = "#" * len(written)
    data = zipped({f"student {stand_in}/x.py": TOTAL, "b\\x.py": TOTAL}, zipfile.ZIP_STORED)
    intake = take_zip(data.replace(f"student {stand_in}".encode(), b"student " + written))
    assert sorted(sources(intake)) == ["b", "student é"]


def test_a_stray_file_belongs_to_nobody(take):
    files, expected = a_class("canvas", 2)
    intake = take({**files, "emailed.py": TOTAL})
    assert sources(intake) == expected
    assert [(each.path, each.fate) for each in intake.unowned] == [("emailed.py", "needs_a_look")]


def test_the_layout_can_be_given(take):
    files = {"a_1001_7001_x.py": TOTAL}
    assert list(sources(take(files, layout="plain"))) == ["a_1001_7001_x"]
    with pytest.raises(InputError, match="no student's work in the moodle layout"):
        take(files, layout="moodle")


def test_the_output_folder_is_never_a_student(assignment, tmp_path):
    source = write_folder(tmp_path / "class", {"a/x.py": TOTAL, "out/grades.csv": ""})
    assert list(sources(take_in(source, assignment(), source / "out", None))) == ["a"]
    with pytest.raises(InputError, match="a folder of its own"):
        take_in(source, assignment(), source, None)
