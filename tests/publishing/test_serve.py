"""The preview, through its terminal output and HTTP responses."""

import _thread
import http.client
import re
import subprocess
import sys
import threading
from contextlib import closing, nullcontext
from urllib.parse import urlsplit

import pytest

from syllabridge import UserError
from syllabridge.api import building
from syllabridge.pipeline import freshness
from syllabridge.progress import Progress
from syllabridge.publishing.preview import serve_directory


def fetch_url(url, path, **headers):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


class PreviewProcess:
    def __init__(self, process):
        self.process = process

    def wait_for_output(self, pattern):
        output = ""
        for line in self.process.stdout:
            output += line
            if match := re.search(pattern, line):
                assert "Traceback" not in output
                return match[0]
        pytest.fail(f"The process exited without printing {pattern}:\n{output}")


@pytest.fixture
def preview(catalog_directory, tmp_path):
    command = [sys.executable, "-m", "syllabridge", "serve", "--port", "0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=tmp_path, **options) as process:
        (timeout := threading.Timer(300, process.kill)).start()
        yield PreviewProcess(process)
        timeout.cancel()
        process.terminate()


def test_preview_rebuilds_on_edits_and_survives_errors(preview, catalog_directory, tmp_path):
    url = preview.wait_for_output(r"http://\S+/(?= until)")
    assert "SQL in Practice" in fetch_url(url, "/courses/dat-101/")[1]

    courses = catalog_directory / "courses.csv"
    settings = (catalog_directory / "catalog.yaml").read_text(encoding="utf-8")
    valid_csv = courses.read_text(encoding="utf-8")
    for path, text in (
        (courses, "code\nDAT 101\n"),
        (catalog_directory / "catalog.yaml", "title: [x"),
    ):
        path.write_text(text)
        preview.wait_for_output(f"Error: {path.name}")
        preview.wait_for_output("until it is corrected")
        status, body = fetch_url(url, "/courses/dat-101/")
        assert status == 500 and path.name in body
        assert fetch_url(url, "/data/manifest.json")[0] == 200

    (catalog_directory / "elsewhere.csv").write_text(
        valid_csv.replace("SQL in Practice", "SQL by Night")
    )
    (catalog_directory / "catalog.yaml").write_text(f"{settings}courses: elsewhere.csv\n")
    preview.wait_for_output("Rebuilt")
    assert "SQL by Night" in fetch_url(url, "/courses/dat-101/")[1]

    (catalog_directory / "elsewhere.csv").write_text(valid_csv)
    preview.wait_for_output("Rebuilt")
    assert "SQL in Practice" in fetch_url(url, "/courses/dat-101/")[1]

    preview.process.terminate()
    assert preview.process.wait() == 0
    assert [path.name for path in tmp_path.iterdir()] == ["catalog"]


def test_error_in_first_build_exits(catalog_directory, run_cli):
    (catalog_directory / "courses.csv").write_text("")
    result = run_cli("serve", "--catalog", catalog_directory, "--port", "0")
    assert (
        result.returncode == 1
        and "courses.csv" in result.stderr
        and "Traceback" not in result.stderr
    )


def test_server_acts_as_a_static_host_for_its_directory_only(tmp_path):
    (site := tmp_path / "site").joinpath("data").mkdir(parents=True)
    (site / "index.html").write_text("home")
    (site / "404.html").write_text("lost")
    (tmp_path / "report.html").write_text("for staff")
    with serve_directory(site, 0) as url:
        assert fetch_url(url, "/") == (200, "home")
        for path in ("/no/such/", "/data/", "/../report.html", "/%2e%2e/report.html", "/%00"):
            assert fetch_url(url, path) == (404, "lost")
        assert fetch_url(url, "/", Host="elsewhere.example")[0] == 403


def test_port_in_use_raises_user_error(tmp_path):
    with serve_directory(tmp_path, 0) as url, pytest.raises(UserError, match=r"in use.*--port"):
        serve_directory(tmp_path, urlsplit(url).port).__enter__()


def test_browser_shows_the_error_as_text_and_then_reloads(tmp_path, page):
    (tmp_path / "index.html").write_text("<h1>Home</h1>")
    errors = ["courses.csv, row 2: <b>Café</b> has no code."]
    with serve_directory(tmp_path, 0, lambda: "".join(errors)) as url:
        page.goto(url)
        assert errors.pop() in page.inner_text("body")
        assert page.locator("h1").inner_text() == "Home"


def test_preview_watches_hidden_and_packaged_templates(catalog_directory, tmp_path, monkeypatch):
    (packaged := tmp_path / "packaged").mkdir()
    monkeypatch.setattr(freshness, "TEMPLATE_DIRECTORY", packaged)
    (templates := catalog_directory / "templates").mkdir()
    (templates / "404.html").write_text('{% include ".notice.html" %}')
    (templates / ".notice.html").write_text("Old notice")
    updates = building.run_preview(catalog_directory, 0, lambda: nullcontext(Progress()))
    with closing(updates):
        url = next(updates).url
        (templates / ".notice.html").write_text("A new notice")
        (timeout := threading.Timer(120, _thread.interrupt_main)).start()
        try:
            next(updates)
            assert "A new notice" in fetch_url(url, "/404.html")[1]
            (packaged / "base.html").write_text("Edited")
            assert next(updates).result.fresh
        finally:
            timeout.cancel()
