"""The small guide's site, on disk and on a server with a strict Content Security Policy."""

import http.server
from contextlib import suppress
from pathlib import Path

import pytest
from site_pages import CONTENT_SECURITY_POLICY, FORMER_JOBS, SiteReader
from small_guide import make_small_guide

from syllabridge.diagnostics import Problems
from syllabridge.site import write_site


@pytest.fixture(scope="session")
def make_site(tmp_path_factory):
    """Return a function that writes a guide's site. `files` maps catalog paths to their text."""

    def write_test_site(guide, files=None, **options):
        directory = tmp_path_factory.mktemp("site")
        for name, text in (files or {}).items():
            path = directory / "catalog" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        options.setdefault("problems", Problems())
        write_site(guide, directory / "guide", catalog_directory=directory / "catalog", **options)
        return SiteReader(directory / "guide")

    return write_test_site


@pytest.fixture(scope="session")
def small_site(make_site):
    return make_site(make_small_guide(), former_jobs=FORMER_JOBS)


class CspHandler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        super().end_headers()

    def send_error(self, code, *_):
        with suppress(ConnectionError):
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(Path(self.directory, "guide", "404.html").read_bytes())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def serve_with_csp(host):
    """Return a function that serves a site at /guide/ with its 404 page, and returns its URL."""
    return lambda site: f"{host(site.directory.parent, CspHandler)}guide/"


@pytest.fixture(scope="session")
def small_site_url(serve_with_csp, small_site):
    return serve_with_csp(small_site)
