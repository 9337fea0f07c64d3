"""`import dbpedia` against real Virtuoso, the server that runs DBpedia."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest
from rdflib import Graph
from SPARQLWrapper import SPARQLWrapper

from syllabridge.cli import main
from syllabridge.importers.dbpedia.endpoint import PartialResultError, RemoteEndpoint
from syllabridge.importers.dbpedia.queries import CATEGORY, MEMBERS, RESOURCE, DbpediaGraph
from syllabridge.importers.download import RequestPolicy

pytestmark = pytest.mark.slow

TRIPLES_PATH = Path(__file__).parents[1] / "importers/encyclopedia.ttl"
MAX_ROWS = 2  # so that most results have several pages
CONFIGURATION = """
[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = {sql_address}
DisableUnixSocket = 1
DirsAllowed = .
NumberOfBuffers = 2000
ThreadsPerQuery = 1
[HTTPServer]
ServerPort = {http_address}
ServerThreads = 4
[SPARQL]
ResultSetMaxRows = {max_rows}
MaxQueryExecutionTime = 2
"""
# A cross product of the whole store, which no server finishes within the timeout.
EXPENSIVE_QUERY = """SELECT ?a ?b WHERE {
    ?a ?p1 ?o1 . ?b ?p2 ?o2 . ?c ?p3 ?o3 . FILTER (CONCAT(STR(?a), STR(?b), STR(?c)) = "none")
}"""


@pytest.fixture(scope="module")
def sparql_url(require_installed, start_server, find_free_address, tmp_path_factory):
    server, client = require_installed("virtuoso-t"), require_installed("isql-vt")
    directory = tmp_path_factory.mktemp("virtuoso")
    addresses = find_free_address(), find_free_address()
    sql_address, http_address = ("{}:{}".format(*address) for address in addresses)
    (directory / "virtuoso.ini").write_text(
        CONFIGURATION.format(sql_address=sql_address, http_address=http_address, max_rows=MAX_ROWS)
    )
    # Virtuoso's Turtle parser keeps the backslash of an escape in a prefixed name.
    Graph().parse(TRIPLES_PATH).serialize(directory / "triples.nt", "nt", encoding="utf-8")
    start_server([server, "+foreground", "+configfile", "virtuoso.ini"], directory, addresses[0])
    load = "DB.DBA.TTLP(file_to_string('triples.nt'), '', 'http://dbpedia.org')"
    # dba is the default user and password of a new database.
    output = subprocess.check_output(
        [client, sql_address, "dba", "dba", f"exec={load}"], stderr=subprocess.STDOUT, timeout=120
    )
    assert b"Error" not in output, output
    return f"http://{http_address}/sparql"


@pytest.fixture
def import_tables(make_catalog, monkeypatch):
    """A function that imports from `source`, and returns the written tables by file name."""
    monkeypatch.setattr(time, "sleep", lambda _: None)  # the interval between queries

    def run_import(name, source, arguments):
        directory = make_catalog(
            name,
            settings="vocabulary: replace\nbuilt_in_careers: false",
            skills=[{"name": skill} for skill in ("Linear regression", "Java", "Compiler")],
            courses=[{"title": "Tools", "description": "Linear regression, Java and a compiler."}],
        )
        with suppress(SystemExit):
            main(["import", "dbpedia", "--catalog", str(directory), "--from", source, *arguments])
        return {path.name: path.read_text("utf-8") for path in directory.glob("[!.]*.dbpedia.*")}

    return run_import


@pytest.mark.parametrize(
    ("arguments", "expected_text"),
    [
        ((), "Least squares"),
        (("--category", "Inference", "--depth", "9"), "Cramér bound"),
        (("line fitting", "regression", 'A "quoted" } name \\ # here'), "SUM(1)"),
    ],
    ids=["taught concepts", "category", "names"],
)
def test_import_equals_that_of_the_file(sparql_url, import_tables, arguments, expected_text):
    tables = import_tables("server", sparql_url, arguments)
    assert expected_text in "".join(tables.values())
    assert tables == import_tables("file", str(TRIPLES_PATH), arguments)


def test_rows_beyond_the_row_limit_are_fetched(sparql_url):
    endpoint = RemoteEndpoint(sparql_url, RequestPolicy(query_interval=0))
    query = "SELECT ?a ?b WHERE { ?a <http://purl.org/dc/terms/subject> ?b }"
    result = endpoint.run_query(query, can_split=False)
    assert (len(result.rows), result.is_truncated) == (MAX_ROWS, True)
    category = f"{CATEGORY}Estimation_theory"
    members = DbpediaGraph(endpoint).query_relation(MEMBERS, [category])[category]
    names = ("Bias,_variance_and_noise", "Cramér_bound", "Efficiency", "NO")
    assert members == {RESOURCE + name for name in names}


@pytest.mark.parametrize(
    ("sends_timeout", "expected_error"),
    [(True, "only part of its answer"), (False, "reported that the query timed out")],
    ids=["partial result", "status 500"],
)
def test_timeout_halves_the_batch(sparql_url, monkeypatch, sends_timeout, expected_error):
    """At MaxQueryExecutionTime, only a request with a `timeout` parameter gets partial rows."""
    policy, errors = RequestPolicy(max_attempts=1, query_interval=0), []
    if not sends_timeout:
        monkeypatch.setattr(SPARQLWrapper, "addParameter", lambda *_: True)

    class SlowBatchEndpoint(RemoteEndpoint):
        def _send_query(self, query):
            is_batch = query.partition("}")[0].count(CATEGORY) > 1
            try:
                return super()._send_query(EXPENSIVE_QUERY if is_batch else query)
            except PartialResultError as error:
                errors.append(str(error))
                raise

    categories = [f"{CATEGORY}Estimation_theory", f"{CATEGORY}Regression_analysis"]
    graph = DbpediaGraph(SlowBatchEndpoint(sparql_url, policy))
    members = graph.query_relation(MEMBERS, categories)
    assert [len(members[category]) for category in categories] == [4, 3]
    assert len(errors) == 1 and expected_error in errors[0]
