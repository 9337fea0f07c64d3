"""Runs SPARQL queries on a server or an RDF file, and caches their results."""

import io
import json
import os
import re
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPResponse
from pathlib import Path
from typing import Any, Protocol, cast
from urllib.error import HTTPError

from platformdirs import user_cache_path
from SPARQLWrapper import JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException
lazy from rdflib import Graph

from syllabridge.algorithms.hashing import compute_digest
from syllabridge.diagnostics import UserError
from syllabridge.importers.download import (
    USER_AGENT,
    RequestPolicy,
    TransientError,
    call_with_retries,
    copy_response,
)
from syllabridge.readers.limits import Limit

DEFAULT_URL = "https://dbpedia.org/sparql"
RDF_FORMATS = {".ttl": "turtle", ".nt": "nt"}
RESPONSE_SIZE = Limit(50, "MB in an answer", "Check that it is a SPARQL endpoint.")
_REMEDY = (
    "Nothing was changed. Check the URL, or run the same command later: "
    "it will go on from where it stopped."
)

# The server gets this share of the socket timeout, so that it reports a timeout before we do.
SERVER_TIMEOUT_SHARE = 0.8
# Virtuoso's SQL states for a timeout, and its refusal of a query that it expects to time out.
_VIRTUOSO_TIMEOUT = re.compile(r"Virtuoso S1T(00|AT) Error|estimated execution time .* exceeds")


type Binding = tuple[str, str]
"""The values of the query variables ?a and ?b."""


@dataclass(frozen=True, slots=True)
class QueryResult:
    rows: list[Binding]
    is_truncated: bool = False  # the server reports that it applied its row limit


class PartialResultError(TransientError):
    """The server timed out, and sent an error or only the rows that it had computed."""


class Endpoint(Protocol):
    def run_query(self, query: str, *, can_split: bool) -> QueryResult | None:
        """Return None if the server times out and the caller `can_split` the query."""


@dataclass
class RemoteEndpoint:
    url: str
    policy: RequestPolicy
    _next_query_time: float = 0

    def run_query(self, query: str, *, can_split: bool) -> QueryResult | None:
        def attempt_query() -> QueryResult | None:
            time.sleep(max(0, self._next_query_time - time.monotonic()))
            try:
                return self._send_query(query)
            except PartialResultError:
                if can_split:
                    return None
                raise
            finally:
                self._next_query_time = time.monotonic() + self.policy.query_interval

        return call_with_retries(attempt_query, self.url, self.policy, _REMEDY)

    def _send_query(self, query: str) -> QueryResult:
        client = SPARQLWrapper(self.url, returnFormat=JSON, agent=USER_AGENT)
        client.setMethod(POST)
        client.setQuery(query)
        client.addParameter("timeout", f"{self.policy.timeout * SERVER_TIMEOUT_SHARE * 1000:.0f}")
        client.timeout = cast(int, self.policy.timeout)  # setTimeout would truncate it to an int
        try:
            response: HTTPResponse = client.query().response
        except SPARQLWrapperException as error:
            if isinstance(error.__context__, HTTPError):
                if _VIRTUOSO_TIMEOUT.search(str(error)):
                    error.__context__.close()
                    raise PartialResultError("reported that the query timed out") from None
                raise error.__context__ from None
            raise
        with response:
            if response.status == 206 or response.headers.get("X-SQL-State"):
                raise PartialResultError("ran out of time and gave only part of its answer")
            body = io.BytesIO()
            copy_response(response, body, RESPONSE_SIZE, self.policy)
        try:
            bindings = json.loads(body.getvalue())["results"]["bindings"]
            rows = [(str(row["a"]["value"]), str(row["b"]["value"])) for row in bindings]
        except ValueError, LookupError, TypeError, RecursionError:
            raise TransientError("answered with something other than SPARQL results") from None
        return QueryResult(rows, "X-SPARQL-MaxRows" in response.headers)


class FileEndpoint:
    """A Turtle or N-Triples extract of DBpedia, queried in memory."""

    def __init__(self, path: Path) -> None:
        content = path.read_bytes()
        try:
            self._graph = Graph().parse(data=content, format=RDF_FORMATS[path.suffix.lower()])
        except Exception as error:
            cause = " ".join(str(error).split())[:200]
            raise UserError(f"{path}: this cannot be read as triples: {cause}") from error

    def run_query(self, query: str, *, can_split: bool) -> QueryResult:
        rows: Any = self._graph.query(query)
        return QueryResult([(str(a), str(b)) for a, b in rows])


MAX_CACHE_AGE = 7 * 24 * 3600
"""In seconds. An older result is queried again."""


@dataclass(frozen=True)
class ResponseCache:
    """The complete results of an unfinished import, from which the import resumes.

    A corrupt or unwritable entry is a cache miss.
    """

    directory: Path

    @classmethod
    def open_cache(cls, *key_parts: object) -> ResponseCache:
        cache_home = os.environ.get("XDG_CACHE_HOME")
        root = Path(cache_home, "syllabridge") if cache_home else user_cache_path("syllabridge")
        return cls(root / "dbpedia" / compute_digest(*key_parts))

    def load_rows(self, pattern: str) -> list[Binding] | None:
        path = self.directory / compute_digest(pattern)
        with suppress(OSError, ValueError, TypeError):
            if time.time() - path.stat().st_mtime < MAX_CACHE_AGE:
                return [(a, b) for a, b in json.loads(path.read_bytes())]
        return None

    def store_rows(self, pattern: str, rows: list[Binding]) -> None:
        with suppress(OSError):
            self.directory.mkdir(parents=True, exist_ok=True)
            (self.directory / compute_digest(pattern)).write_text(
                json.dumps(rows), encoding="ascii"
            )

    def delete_entries(self) -> None:
        shutil.rmtree(self.directory, ignore_errors=True)
