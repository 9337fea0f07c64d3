"""Fixtures that many tests share: an isolated cache, catalogs, the CLI and a browser."""

import csv
import functools
import http.server
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import jinja2
import pytest
from filelock import FileLock
from hypothesis import settings

import syllabridge
from syllabridge.cli import main
from syllabridge.pipeline import cache
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.site import search, templating

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Without this, each context starts renderers for an address bar that no test uses.
_DISABLE_BROWSER_UI = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI"
)


@pytest.fixture(scope="session")
def run_directory(tmp_path_factory):
    """A temporary directory that all pytest-xdist workers of this run share."""
    base_directory = tmp_path_factory.getbasetemp()
    return base_directory.parent if "PYTEST_XDIST_WORKER" in os.environ else base_directory


@pytest.fixture(scope="session", autouse=True)
def private_cache(run_directory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(run_directory / "cache"))
        # At the default limit, the many small catalogs would evict the starter's entries.
        patch.setattr(cache, "MAX_ENTRIES", 1000)
        yield


@pytest.fixture(scope="session", autouse=True)
def template_cache():
    """Compile each template source once: compilation is most of a small site's build time."""
    compile_source, code_objects = jinja2.Environment.compile, {}

    def compile_once(environment, *arguments, **options):
        if environment.extensions or options:  # the strings table's extension rewrites the source
            return compile_source(environment, *arguments, **options)
        key = (type(environment), frozenset(environment.filters), arguments)
        if key not in code_objects:
            code_objects[key] = compile_source(environment, *arguments)
        return code_objects[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jinja2.Environment, "compile", compile_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def pure_function_cache():
    """Memoize the pure functions that would return the same result in every site's build."""
    with pytest.MonkeyPatch.context() as patch:
        for module, name in ((search, "shard_english_words"), (templating, "_reads_counts")):
            patch.setattr(module, name, functools.cache(getattr(module, name)))
        yield


@pytest.fixture(scope="session")
def shared_data():
    directory = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not directory.is_dir():
        pytest.skip("the evaluation data is not beside this checkout")
    return directory


@pytest.fixture
def make_catalog(tmp_path):
    """A function that writes a catalog. Each keyword is a table's rows; `settings` is YAML."""

    def write_catalog(name="catalog", settings="", **tables):
        directory = tmp_path / name
        directory.mkdir(exist_ok=True)
        (directory / "catalog.yaml").write_text(settings, encoding="utf-8")
        for table, rows in tables.items():
            with (directory / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, list({key: None for row in rows for key in row}))
                writer.writeheader()
                writer.writerows(rows)
        return directory

    return write_catalog


@pytest.fixture(scope="session")
def run():
    """A function that runs the CLI in a subprocess, with `text` as its standard input."""

    def run_command(*arguments, text=None, **options):
        return subprocess.run(
            [sys.executable, "-m", "syllabridge", *map(str, arguments)],
            input=text,
            capture_output=True,
            encoding="utf-8",
            **options,
        )

    return run_command


@pytest.fixture
def run_cli(tmp_path, monkeypatch, capsys):
    """A function that runs the CLI in this process, in `tmp_path`."""

    def run_main(*arguments):
        status = 0
        try:
            main(list(map(str, arguments)))
        except SystemExit as error:
            status = error.code or 0
        stdout, stderr = capsys.readouterr()
        if isinstance(status, str):
            status, stderr = 1, stderr + status
        return subprocess.CompletedProcess(arguments, status, stdout, stderr)

    monkeypatch.chdir(tmp_path)
    handler = signal.getsignal(signal.SIGTERM)  # `serve` replaces it
    yield run_main
    signal.signal(signal.SIGTERM, handler)


@pytest.fixture(scope="session")
def starter():
    return syllabridge.Adviser(STARTER_DIRECTORY)


@pytest.fixture(scope="session")
def starter_site(run_directory):
    """The starter's site, built once by the first worker that needs it. Tests only read it."""
    output_directory = run_directory / "starter" / "public"
    with FileLock(run_directory / "starter.lock"):
        if not output_directory.exists():
            syllabridge.build(STARTER_DIRECTORY, output_directory)
    return output_directory


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host():
    """A function that serves a directory on a new loopback port and returns its URL."""
    servers = []

    def serve_directory(directory, handler_class=QuietHandler):
        handler = functools.partial(handler_class, directory=str(directory))
        servers.append(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=servers[-1].serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/"

    yield serve_directory
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def starter_url(host, starter_site):
    return host(starter_site)


@pytest.fixture(scope="session")
def browser():
    # The headless shell opens a context in a third of the time that the full browser takes.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=[_DISABLE_BROWSER_UI])
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A page in a new browser context. An uncaught script error fails the test."""
    context = browser.new_context()
    context.set_default_timeout(20_000)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error))
    yield context.new_page()
    context.close()
    assert not errors
