"""A folder of Gradescope's shape, made from an exported zip."""

import json
import os
import shutil
import subprocess
import sysconfig
import zipfile

import judge


class Container:
    def __init__(self, root, **options):
        self.root = root
        (root / "results").mkdir(parents=True)
        self.export = judge.export_gradescope(root.with_suffix(".zip"), **options)
        with zipfile.ZipFile(self.export.file) as archive:
            for member in archive.infolist():
                os.chmod(archive.extract(member, root / "source"), member.external_attr >> 16)
        shutil.copy(root / "source" / "run_autograder", root)

    def hand_in(self, source, file="total.py"):
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        (self.root / "submission").mkdir()
        (self.root / "submission" / file).write_text(source, encoding="utf-8")

    def start(self):
        """With the tests' Python standing in for the one that setup.sh brings."""
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.defpath])
        return subprocess.Popen(
            [self.root / "run_autograder"],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PATH": path},
        )

    def run(self):
        with self.start() as process:
            self.log, _ = process.communicate()
        self.status = process.returncode
        return json.loads((self.root / "results" / "results.json").read_text())

    def grade(self, source, file="total.py"):
        self.hand_in(source, file)
        return self.run()
