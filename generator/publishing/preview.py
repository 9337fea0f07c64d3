"""The preview: a loopback HTTP server that behaves like a static host, and a file watcher."""

import errno
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

lazy import watchfiles

from syllabridge.diagnostics import UserError

LOOPBACK_ADDRESS = "127.0.0.1"
_SHUTDOWN_POLL_SECONDS = 0.1
_RESCAN_MILLISECONDS = 1000
_ERROR_REFRESH_SECONDS = 2


class _RequestHandler(SimpleHTTPRequestHandler):
    # Windows would read these from its registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
    }

    def __init__(self, *args: Any, get_error: Callable[[], str], directory: str) -> None:
        self._get_error = get_error
        super().__init__(*args, directory=directory)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the client closed the connection
            super().handle()

    def send_head(self) -> BytesIO | BinaryIO | None:
        # Prevents DNS rebinding, by which another origin could read an unpublished site.
        host = self.headers.get("Host", LOOPBACK_ADDRESS).partition(":")[0].lower()
        if host not in (LOOPBACK_ADDRESS, "localhost"):
            super().send_error(HTTPStatus.FORBIDDEN, "Open the preview as localhost")
        elif self._is_page_request() and (error := self._get_error()):
            self._send_build_error(error)
        elif "%00" in self.path:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            return super().send_head()
        return None

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        error_page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not error_page.is_file():
            return super().send_error(code, message, explain)
        self._send_body(code, error_page.read_bytes(), self.extensions_map[".html"])

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _is_page_request(self) -> bool:
        return self.path.partition("?")[0].endswith(("/", ".html"))

    def _send_build_error(self, error: str) -> None:
        text = (
            f"The site could not be built.\n\n{error}\n\n"
            "Correct the file and save it. This page reloads by itself.\n"
        )
        self._send_body(
            HTTPStatus.INTERNAL_SERVER_ERROR,
            text.encode(errors="replace"),
            "text/plain; charset=utf-8",
            Refresh=str(_ERROR_REFRESH_SECONDS),
        )

    def _send_body(self, code: int, body: bytes, content_type: str, **headers: str) -> None:
        self.send_response(code)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


@contextmanager
def serve_directory(
    directory: Path, port: int, get_error: Callable[[], str] = str
) -> Iterator[str]:
    """Serve `directory` on `port` (0 selects a free one), and yield its URL.

    While `get_error` returns a message, that message is served in place of every page.
    """
    handler = partial(_RequestHandler, get_error=get_error, directory=str(directory))
    try:
        server = ThreadingHTTPServer((LOOPBACK_ADDRESS, port), handler)
    except (OSError, OverflowError) as error:
        is_in_use = getattr(error, "errno", None) == errno.EADDRINUSE
        raise UserError(
            f"Port {port} {'is in use' if is_in_use else 'cannot be used'}. "
            "Choose another with --port, or let --port 0 find one."
        ) from None
    with server:
        serve = partial(server.serve_forever, _SHUTDOWN_POLL_SECONDS)
        threading.Thread(target=serve, daemon=True).start()
        try:
            yield f"http://{LOOPBACK_ADDRESS}:{server.server_port}/"
        finally:
            server.shutdown()


@dataclass(frozen=True, slots=True)
class _Snapshot:
    """The size, modification time and mode of each file, or why they cannot be listed."""

    signatures: dict[Path, tuple[int, int, int]] = field(default_factory=dict)
    error: str = ""


def watch_files(list_files: Callable[[], list[Path]]) -> Iterator[None]:
    """Yield immediately, then whenever the result of `list_files` or a file in it changes."""
    snapshot = _take_snapshot(list_files)
    yield
    directories = {path.parent for path in snapshot.signatures if path.parent.is_dir()}
    # The timeout covers what raises no event: a new directory, or a network file system.
    for _ in watchfiles.watch(
        *directories, recursive=False, yield_on_timeout=True, rust_timeout=_RESCAN_MILLISECONDS
    ):
        previous_snapshot, snapshot = snapshot, _take_snapshot(list_files)
        if snapshot != previous_snapshot:
            yield


def _take_snapshot(list_files: Callable[[], list[Path]]) -> _Snapshot:
    try:
        stats = {path: path.stat() for path in list_files()}
    except (UserError, OSError) as error:
        return _Snapshot(error=str(error))
    return _Snapshot(
        {path: (stat.st_size, stat.st_mtime_ns, stat.st_mode) for path, stat in stats.items()}
    )
