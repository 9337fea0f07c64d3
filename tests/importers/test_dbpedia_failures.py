"""Whatever the server's failure, the imported file is complete or absent."""

import pytest

S1TAT = {"X-SQL-State": "S1TAT"}
FAILURES = {
    "429": ((429, {}, b""), "status 429"),
    "500": ((500, {}, b"Virtuoso 40001 Error"), "status 500"),
    "502": ((502, {}, b"Bad gateway"), "status 502"),
    "504": ((504, {}, b""), "status 504"),
    "web page": ((200, {"Content-Type": "text/html"}, b"<h1>Maintenance</h1>"), "other than"),
    "truncated": ((200, {"Content-Length": 999}, b'{"results": {"bindings": []}}'), "broke off"),
    "hang": ("hang", "did not answer within 0.2 seconds"),
}


@pytest.fixture
def import_category(run_import, make_catalog, mock_server, create_proxy_response):
    """Import through the mock server; return (error message, file content or None)."""
    catalog_directory = make_catalog(settings="vocabulary: replace")
    mock_server.default_response = create_proxy_response()

    def run_category_import(*arguments):
        saved = catalog_directory / "skills.dbpedia.inference.yaml"
        saved.unlink(missing_ok=True)
        mock_server.queries.clear()
        options = ("--category", "INFERENCE", "--depth", "3", *arguments)
        error, _ = run_import("dbpedia", catalog_directory, mock_server.url, *options)
        return error, saved.read_bytes() if saved.exists() else None

    return run_category_import


@pytest.fixture
def expected_result(import_category):
    error, saved = import_category()
    assert not error
    assert b"Logistic regression" in saved
    return "", saved


@pytest.mark.parametrize("headers", [{"X-SPARQL-MaxRows": 2}, {}], ids=["declared", "silent"])
def test_row_limit_is_handled_by_keyset_pagination(
    import_category, expected_result, mock_server, create_proxy_response, headers
):
    mock_server.default_response = create_proxy_response(2, headers=headers)
    assert import_category() == expected_result
    assert not any("OFFSET" in query for query in mock_server.queries)


PARTIAL = pytest.mark.parametrize(("status", "headers"), [(200, S1TAT), (206, S1TAT), (206, {})])


@PARTIAL
def test_partial_result_splits_the_batch(
    import_category, expected_result, mock_server, create_proxy_response, status, headers
):
    partial, full = create_proxy_response(0, status, headers), create_proxy_response()
    mock_server.default_response = lambda query: (partial if "> <" in query else full)(query)
    assert import_category() == expected_result


@PARTIAL
def test_partial_result_is_never_saved(
    import_category, mock_server, create_proxy_response, status, headers
):
    mock_server.default_response = create_proxy_response(1, status, headers)
    error, saved = import_category()
    assert "only part of its answer" in error
    assert saved is None


@pytest.mark.parametrize(
    "body",
    [
        b"Virtuoso S1T00 Error SR171: Transaction timed out",
        b"Virtuoso 42000 Error The estimated execution time 912 (sec) exceeds the limit of 400.",
    ],
)
def test_timeout_with_status_500_splits_the_batch(
    import_category, expected_result, mock_server, create_proxy_response, body
):
    full = create_proxy_response()
    mock_server.default_response = lambda query: (500, {}, body) if "> <" in query else full(query)
    assert import_category() == expected_result
    batches = [query for query in mock_server.queries if "> <" in query]
    assert 0 < len(batches) == len(set(batches))
    mock_server.default_response = (500, {}, body)
    error, saved = import_category()
    assert "the query timed out" in error
    assert saved is None


def test_server_timeout_is_sent_in_milliseconds(import_category, mock_server):
    assert not import_category()[0]
    assert {form["timeout"][0] for form in mock_server.forms} == {"120000"}


@pytest.mark.parametrize("failure", FAILURES)
def test_transient_failure_is_retried(
    import_category, expected_result, mock_server, create_proxy_response, failure
):
    mock_server.queued_responses = [
        create_proxy_response(),
        create_proxy_response(),
        FAILURES[failure][0],
    ]
    assert import_category("--timeout", "1" if failure == "hang" else "60") == expected_result
    assert mock_server.queries[2] == mock_server.queries[3]


@pytest.mark.parametrize("failure", FAILURES)
def test_persistent_failure_is_reported(import_category, mock_server, failure):
    mock_server.default_response, message = FAILURES[failure]
    error, saved = import_category("--timeout", "0.2" if failure == "hang" else "60")
    assert message in error
    assert "after 5 tries" in error
    assert saved is None


def test_client_error_is_not_retried(import_category, mock_server):
    mock_server.default_response = (404, {}, b"")
    assert "status 404" in import_category()[0]
    assert len(mock_server.queries) == 1


def test_query_interval_and_retry_after_are_respected(
    import_category, expected_result, mock_server, sleep_durations
):
    assert 0 < max(sleep_durations) <= 0.25
    mock_server.queued_responses = [(429, {"Retry-After": 77}, b"")]
    assert import_category() == expected_result
    assert 77 in sleep_durations


@pytest.mark.parametrize("retry_after", ["86400", "Fri, 01 Jan 2100 00:00:00 GMT"])
def test_long_retry_after_ends_the_import(import_category, mock_server, retry_after):
    mock_server.default_response = (429, {"Retry-After": retry_after}, b"")
    assert "asks for a wait of" in import_category()[0]
    assert len(mock_server.queries) == 1


def test_import_resumes_from_cache_and_clears_it_on_success(
    import_category, expected_result, mock_server, create_proxy_response
):
    initial_queries = list(mock_server.queries)
    mock_server.queued_responses = [create_proxy_response()] * 4 + [(502, {}, b"")] * 5
    assert import_category()[1] is None
    assert import_category() == expected_result
    assert initial_queries[0] not in mock_server.queries
    assert import_category() == expected_result
    assert mock_server.queries == initial_queries


def test_server_that_ignores_pagination_ends_the_import(
    import_category, mock_server, create_proxy_response
):
    mock_server.default_response = lambda _: create_proxy_response()(mock_server.queries[0])
    assert "same rows twice" in import_category()[0]
