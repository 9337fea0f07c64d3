"""Loopback servers: a real SPARQL store, and a mock server that simulates DBpedia's failures."""

import http.server
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.error import URLError
from urllib.parse import parse_qs
from urllib.request import Request, urlopen

import pytest

from syllabridge.cli import main


@pytest.fixture(scope="session")
def triples_path():
    return Path(__file__).with_name("encyclopedia.ttl")


@pytest.fixture(scope="session")
def sparql_url(triples_path):
    """The URL of an Oxigraph server with the triples and a category larger than one page."""
    executable = shutil.which("oxigraph", path=Path(sys.executable).parent) or shutil.which(
        "oxigraph"
    )
    if not executable:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("oxigraph is not installed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        bind_address = f"127.0.0.1:{probe.getsockname()[1]}"
    comet_triples = "".join(f"dbr:Comet_{n} dct:subject dbc:Comets .\n" for n in range(10_050))
    load_request = Request(
        f"http://{bind_address}/store?default",
        triples_path.read_bytes() + comet_triples.encode(),
        {"Content-Type": "text/turtle"},
    )
    with subprocess.Popen(
        [executable, "serve", "--bind", bind_address], stderr=subprocess.DEVNULL
    ) as server:
        try:
            for remaining_attempts in reversed(range(300)):
                try:
                    urlopen(load_request).close()
                    break
                except URLError as error:
                    if not remaining_attempts or not isinstance(error.reason, ConnectionError):
                        raise
                    time.sleep(0.1)
            yield f"http://{bind_address}/query"
        finally:
            server.terminate()


class MockServer(http.server.ThreadingHTTPServer):
    """Responds with each of `queued_responses` in turn, and then with `default_response`.

    A response is (status, headers, body), "hang", or a function from the query to one of those.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/data"
        self.queued_responses, self.default_response, self.queries = [], (404, {}, b""), []
        self.forms, self.user_agents = [], []
        self.closing = threading.Event()

    def handle_error(self, *_):
        pass  # the client disconnects when it rejects a response


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        query = parse_qs(form).get("query", [""])[0]
        self.server.queries.append(query)
        self.server.forms.append(parse_qs(form))
        self.server.user_agents.append(self.headers["User-Agent"])
        response = (
            self.server.queued_responses.pop(0)
            if self.server.queued_responses
            else self.server.default_response
        )
        response = response(query) if callable(response) else response
        if response == "hang":
            self.server.closing.wait()
            return
        status, headers, body = response
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            if value is not None:
                self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def mock_server():
    with MockServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def create_proxy_response(sparql_url):
    """Create a response function that forwards the query to Oxigraph and truncates its `rows`."""

    def create_response(rows=None, status=200, headers=None):
        def forward_query(query):
            request_headers = {
                "Content-Type": "application/sparql-query",
                "Accept": "application/json",
            }
            with urlopen(Request(sparql_url, query.encode(), request_headers)) as response:
                results = json.load(response)
            results["results"]["bindings"] = results["results"]["bindings"][:rows]
            return status, headers or {}, json.dumps(results).encode()

        return forward_query

    return create_response


@pytest.fixture
def sleep_durations(monkeypatch):
    """Replace `time.sleep` with a mock, and return the list of its arguments."""
    durations = []
    monkeypatch.setattr(time, "sleep", durations.append)
    return durations


@pytest.fixture
def run_import(capsys, sleep_durations):
    """Run an import in process with an explicit `--from`; return (error message, output)."""

    def run_cli(subcommand, catalog, source, *arguments):
        try:
            main(
                ["import", subcommand, "--catalog", str(catalog), "--from", str(source), *arguments]
            )
        except SystemExit as exit_error:
            return exit_error.code or "", "".join(capsys.readouterr())
        return "", "".join(capsys.readouterr())

    return run_cli
