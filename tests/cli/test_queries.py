"""The output of `recommend` and `skills`."""

import io
import json
import subprocess
import sys

import pytest

from syllabridge.cli import main
from syllabridge.resources import STARTER_DIRECTORY


@pytest.fixture
def run_json(capsys):
    def run_command(*arguments):
        with pytest.raises(SystemExit) as exit_info:
            main([*arguments, "--catalog", str(STARTER_DIRECTORY), "--json"])
        assert not exit_info.value.code
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run_command


def test_recommend_prints_only_one_json_line_per_title(run_json):
    first, second = run_json("recommend", "--top", "2", "Data Analyst", "Xqzzy")
    assert (first["job"], len(first["courses"])) == ("Data Analyst", 2)
    assert first["courses"][0].keys() >= {"codes", "title", "score", "skills"}
    assert first["courses"][0]["skills"][0].keys() == {"name", "quote"}
    assert (second["job"], second["courses"]) == ("Xqzzy", [])


def test_skills_prints_character_offsets_for_each_line(run_json, monkeypatch):
    input_bytes = "Café: use SQL\n\nnothing\u2028here\n".encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(input_bytes), encoding="cp1252"))
    assert run_json("skills") == [
        {"skills": [{"name": "SQL", "start": 10, "end": 13}]},
        {"skills": []},
        {"skills": []},
    ]


def test_user_error_prints_one_line_without_a_traceback(run, tmp_path):
    result = run("recommend", "--catalog", tmp_path / "missing", "Welder")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: There is no directory")
    assert result.stderr.count("\n") == 1


def test_closed_pipe_prints_no_error():
    command = [sys.executable, "-m", "syllabridge", "strings", "--catalog", STARTER_DIRECTORY]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
