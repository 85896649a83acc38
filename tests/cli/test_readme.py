import re

from tests.support.command import run_judge
from tests.support.sets import REPOSITORY


def test_the_readme_shows_the_real_report_of_the_demo():
    readme = (REPOSITORY / "README.md").read_text("utf-8")
    shown = re.search(r"✗ Wrong answer .*?\n(.*?)```", readme, re.S)[1]
    assert shown in run_judge("submit", REPOSITORY / "examples/ladder.py").stdout


def test_links_in_the_manual_lead_somewhere():
    for page in REPOSITORY / "README.md", *REPOSITORY.glob("docs/*.md"):
        for target in re.findall(r"\]\(([\w./-]+\.md)", page.read_text("utf-8")):
            assert (page.parent / target).is_file(), f"{page.name} links to {target}"
