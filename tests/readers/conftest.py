import json

import pytest
from reading_files import write_files

from syllabridge import Adviser
from syllabridge.cli import main


@pytest.fixture
def list_courses(tmp_path, capsys):
    """Run `syllabridge courses --json` on files. Return the courses by first code, and stderr."""

    def run_command(files):
        contents = {
            name: content if isinstance(content, str | bytes) else json.dumps(content)
            for name, content in files.items()
        }
        write_files(tmp_path, contents)
        with pytest.raises(SystemExit, check=lambda error: not error.code):
            main(["courses", "--catalog", str(tmp_path), "--json"])
        output = capsys.readouterr()
        courses = map(json.loads, output.out.splitlines())
        return {(course["codes"] or [course["title"]])[0]: course for course in courses}, output.err

    return run_command


@pytest.fixture
def list_problems(tmp_path):
    """Return the text of every note and warning from reading the courses in `tmp_path`."""

    def read_problems():
        adviser = Adviser(tmp_path)
        adviser.courses()
        return "\n".join(map(str, adviser.pipeline.problems.found))

    return read_problems
