"""Opens the file or URL that `--from` names, with timeouts, retries and size limits."""

import re
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse, InvalidURL
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import BinaryIO
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import stamina

from syllabridge.diagnostics import UserError
from syllabridge.readers.limits import MEGABYTE, Limit
from syllabridge.readers.tables import TABLE_SUFFIXES

USER_AGENT = f"Syllabridge/{version('syllabridge')}"
MAX_RETRY_DELAY = 300
"""In seconds. A longer Retry-After ends the import."""

_RETRYABLE_STATUSES = (408, 429, 500, 502, 503, 504)


@dataclass(frozen=True, slots=True)
class RequestPolicy:
    """Timeouts, retries and rate limiting. Durations are in seconds."""

    timeout: float = 60  # per socket read; the whole response may take 20 times as long
    max_attempts: int = 5
    initial_delay: float = 1  # before the first retry; doubled for each later one
    query_interval: float = 0.25


def format_user_agent(contact: str | None) -> str:
    """Return the User-Agent header, with the email address `contact` if there is one."""
    if contact is None:
        return USER_AGENT
    if not re.fullmatch(r"[\w.%+'-]+@[\w-]+(\.[\w-]+)+", contact.strip(), re.ASCII):
        raise UserError(f"--contact {contact[:80]!r} is not an email address like you@example.edu.")
    return f"{USER_AGENT} ({contact.strip()})"


class TransientError(Exception):
    """A retryable failure. The message is the predicate of a sentence about the URL."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def is_url(source: str) -> bool:
    """Return whether `source` is a URL rather than a path. Raise UserError if it is invalid."""
    if "://" not in source:
        return False
    try:
        parts = urlsplit(source)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise UserError(f"{source} is neither a file nor an http or https URL.")
    if parts.username:
        raise UserError("A URL with a name or password in it cannot be used with --from.")
    return True


def call_with_retries[T](
    request: Callable[[], T], url: str, policy: RequestPolicy, remedy: str
) -> T:
    """Return `request()`, retrying transient errors. `remedy` ends any error message."""

    def get_retry_delay(error: BaseException) -> bool | float:
        return isinstance(error, TransientError) and (error.retry_after or True)

    @stamina.retry(
        on=get_retry_delay,
        attempts=policy.max_attempts,
        timeout=None,
        wait_initial=policy.initial_delay,
        wait_jitter=policy.initial_delay,
        wait_max=MAX_RETRY_DELAY,
    )
    def attempt_request() -> T:
        try:
            return request()
        except (InvalidURL, UnicodeError) as error:
            raise UserError(f"{url} is not a valid URL. Copy it from a browser.") from error
        except (OSError, HTTPException) as error:
            raise _convert_error(error, url, policy, remedy) from error

    try:
        return attempt_request()
    except TransientError as error:
        raise UserError(f"{url} {error}, after {policy.max_attempts} tries. {remedy}") from None


def copy_response(
    response: HTTPResponse, output: BinaryIO, limit: Limit, policy: RequestPolicy
) -> None:
    """Copy the body to `output`. Raise if it is truncated, too slow or over `limit`."""
    limit.check_value((response.length or 0) / MEGABYTE, response.url)
    byte_count, deadline = 0, time.monotonic() + 20 * policy.timeout
    while block := response.read1(MEGABYTE):
        byte_count += output.write(block)
        limit.check_value(byte_count / MEGABYTE, response.url)
        if time.monotonic() > deadline:
            raise TransientError("answered too slowly")
    if response.length:
        raise TransientError("broke off its answer")


def _convert_error(error: Exception, url: str, policy: RequestPolicy, remedy: str) -> Exception:
    if isinstance(error, HTTPError):
        error.close()
        message = f"answered with status {error.code}"
        retry_after = _parse_retry_after(error.headers.get("Retry-After", ""))
        if error.code not in _RETRYABLE_STATUSES:
            return UserError(f"{url} {message}. {remedy}")
        if retry_after > MAX_RETRY_DELAY:
            return UserError(f"{url} asks for a wait of {retry_after / 60:,.0f} minutes. {remedy}")
        return TransientError(message, retry_after)
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return UserError(f"{url} has a certificate that cannot be trusted. {remedy}")
    if isinstance(cause, TimeoutError):
        return TransientError(f"did not answer within {policy.timeout:g} seconds")
    if isinstance(cause, HTTPException):
        return TransientError("broke off its answer")
    return TransientError(f"could not be reached ({getattr(cause, 'strerror', None) or cause})")


def _parse_retry_after(retry_after: str) -> float:
    """Retry-After holds either seconds or a date (RFC 9110, section 10.2.3)."""
    try:
        if retry_after.strip().isdecimal():
            return float(retry_after)
        return max(0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except ValueError, TypeError:
        return 0


IMPORT_SIZE = Limit(200, "MB in a file to import", "Check that it is the right file.")
_REMEDY = "Nothing was changed. Download the file in a browser, and give it with --from FILE."


def resolve_local_file(source: str) -> Path:
    path = Path(source).expanduser()
    if path.is_dir():
        raise UserError(f"{source} is a directory. Give the file as it was downloaded, or zip it.")
    if not path.is_file():
        raise UserError(f"{source}: there is no such file.")
    IMPORT_SIZE.check_value(path.stat().st_size / MEGABYTE, source)
    return path


@contextmanager
def open_source(
    source: str,
    default_suffix: str,
    policy: RequestPolicy,
    *,
    user_agent: str = USER_AGENT,
    hint: str = "",
) -> Iterator[Path]:
    """Yield a local path for `source`. A downloaded file is deleted when the block exits.

    `hint` ends the message of a failed request.
    """
    if not is_url(source):
        yield resolve_local_file(source)
        return
    suffix = PurePosixPath(urlsplit(source).path).suffix.lower()
    with TemporaryDirectory() as directory:
        path = Path(directory, f"download{suffix if suffix in TABLE_SUFFIXES else default_suffix}")

        def download_file() -> None:
            request = Request(source, headers={"User-Agent": user_agent})
            with urlopen(request, timeout=policy.timeout) as response, path.open("wb") as file:
                if response.headers.get_content_type() == "text/html":
                    raise UserError(f"{source} answered with a web page, not a file. {_REMEDY}")
                copy_response(response, file, IMPORT_SIZE, policy)

        call_with_retries(download_file, source, policy, f"{_REMEDY} {hint}".strip())
        yield path
