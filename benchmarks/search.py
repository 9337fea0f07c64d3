"""The cost of a search on a built site in Chromium: bytes, CPU per keystroke, and misses.

    python benchmarks/search.py [SOURCE] [--site BUILT_SITE] [--queries N]

Queries are a seeded sample of the catalog's names, titles, codes and aliases, some with a typo,
and the catalog's most frequent words, which are the most expensive to look up. Pagefind, if it is
installed (`pip install "pagefind[bin]"`), gets the same queries. Page sizes are measured too.
"""

import argparse
import functools
import gzip
import http.server
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections import Counter, defaultdict
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from inputs import add_source_argument, get_catalog_directory
from playwright.sync_api import sync_playwright

import syllabridge
from syllabridge.site.search.index import tokenize_text
from syllabridge.site.urls import SiteUrls

# Sets the input as a keystroke would, and resolves once the results are rendered.
ENTER_QUERY = """(text) => new Promise((resolve) => {
  const list = document.querySelector(".found ul"), input = document.querySelector("[name=q]");
  const getLinks = () => [...list.querySelectorAll("a")].map((link) => link.href);
  const observer = new MutationObserver(() => {
    if (list.ariaBusy !== "false" || input.value !== text) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(resolve, 0, getLinks()));
  });
  observer.observe(list, { attributes: true });
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
})"""

# Pagefind's own interface shows five results. Its script and styles are not counted here.
PAGEFIND_QUERY = """async (text) => {
  const response = await (await import("/pagefind.js")).search(text);
  await Promise.all(response.results.slice(0, 5).map((result) => result.data()));
}"""


class Query(NamedTuple):
    text: str
    expected_urls: set[str] | None  # None accepts any result


class Session(NamedTuple):
    """A first search in a new browser profile."""

    kilobytes: float  # gzipped
    cpu_milliseconds: list[float]  # of the main thread, for each input
    result_urls: list[str]


class Measurement(NamedTuple):
    text: str
    pasted: Session  # the whole query as one input
    typed: Session  # one input per keystroke
    is_first: bool
    is_found: bool


def start_server(directory):
    """Serve `directory`. Return its URL, and a list that receives the path of each file served."""
    served_paths = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            served_paths.append(directory / urlsplit(self.path).path[1:])

    handler = functools.partial(Handler, directory=str(directory))
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/", served_paths


def sample_queries(guide, count):
    """Return `count` queries of each category."""
    urls, categories = SiteUrls(guide), defaultdict(lambda: defaultdict(set))
    for advice, url in zip(guide.jobs, urls.jobs, strict=True):
        categories["job name"][advice.job.name].add(url)
        for title in (*advice.job.titles, *advice.job.other_titles):
            categories["other job title"][title].add(url)
    for course, url in zip(guide.courses, urls.courses, strict=True):
        categories["course title"][course.title].add(url)
        for code in course.codes:
            categories["course code"][code].add(url)
    for skill, url in zip(guide.skills, urls.skills, strict=True):
        for name in (skill.name, *skill.aliases) if url else ():
            categories["skill or alias"][name].add(url)
    urls_by_text = defaultdict(set)  # a course and a skill often share a name
    for texts in categories.values():
        for text, text_urls in texts.items():
            urls_by_text[text.lower()] |= text_urls
    rng = random.Random(1)
    queries = {
        category: [Query(t, urls_by_text[t.lower()]) for t in rng.sample(sorted(texts), count)]
        for category, texts in categories.items()
    }
    queries["leading job"] = [
        Query(advice.job.name, {urls.jobs[job]}) for job, advice in enumerate(guide.jobs[:count])
    ]
    queries["typo"] = [
        Query(add_typo(query.text, rng), query.expected_urls) for query in queries["leading job"]
    ]
    token_counts = Counter(
        token for texts in categories.values() for text in texts for token in tokenize_text(text)
    )
    queries["common word"] = [Query(token, None) for token, _ in token_counts.most_common(count)]
    return queries


def add_typo(text, rng):
    """Delete, duplicate or transpose a letter in the longest word of `text`."""
    word = max(text.split(), key=len)
    index = rng.randrange(len(word) - 1)
    first, second = word[index : index + 2]
    replacement = rng.choice([second, first + first + second, second + first])
    return text.replace(word, word[:index] + replacement + word[index + 2 :], 1)


def run_session(browser, url, site_directory, inputs):
    """Enter each of `inputs` in turn on the home page."""
    context = browser.new_context()
    page, requested_paths = context.new_page(), []
    page.on("request", lambda request: requested_paths.append(urlsplit(request.url).path[1:]))
    page.goto(url)
    devtools = context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def get_cpu_milliseconds():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(item["value"] for item in metrics if item["name"] == "TaskDuration") * 1000

    page.focus("[name=q]")
    page.wait_for_function("Boolean(window.lunr)")
    page.evaluate(ENTER_QUERY, "")  # excludes the startup of Playwright's own script
    durations = []
    for text in inputs:
        start = get_cpu_milliseconds()
        links = page.evaluate(ENTER_QUERY, text)
        durations.append(get_cpu_milliseconds() - start)
    context.close()
    size = sum(get_gzip_size(site_directory / path) for path in requested_paths if "search" in path)
    return Session(size / 1000, durations, [link.removeprefix(url) for link in links])


@functools.cache
def get_gzip_size(path):
    return len(gzip.compress(path.read_bytes(), 6))


def sum_kilobytes(paths):
    return sum(get_gzip_size(path) for path in set(paths) if path.is_file()) / 1000


def format_quantiles(values):
    """Return the median, 95th percentile and maximum of `values`."""
    values = sorted(values)
    percentile_95 = values[int(0.95 * (len(values) - 1))]
    return f"{statistics.median(values):5.1f} /{percentile_95:5.1f} /{values[-1]:5.1f}"


def measure_query(browser, url, site_directory, query):
    pasted = run_session(browser, url, site_directory, [query.text])
    prefixes = [query.text[:length] for length in range(1, len(query.text) + 1)]
    typed = run_session(browser, url, site_directory, prefixes)
    matches = [
        not query.expected_urls or link in query.expected_urls for link in pasted.result_urls
    ]
    return Measurement(query.text, pasted, typed, any(matches[:1]), any(matches))


def measure_search(browser, queries, site_directory):
    url, _ = start_server(site_directory)
    print("Median / 95th percentile / worst")
    print(f"{'':16}{'KB at once':>21}{'KB key by key':>21}{'ms a key':>21}  first  shown")
    all_rows = []
    for category, category_queries in queries.items():
        rows = [measure_query(browser, url, site_directory, query) for query in category_queries]
        print_summary(category, rows)
        all_rows += rows
    print_summary("all", all_rows)
    print("Largest at once:", max(all_rows, key=lambda row: row.pasted.kilobytes).text)
    print("Largest key by key:", max(all_rows, key=lambda row: row.typed.kilobytes).text)
    print("Not first:", [row.text for row in all_rows if not row.is_first])


def print_summary(category, rows):
    columns = (
        [row.pasted.kilobytes for row in rows],
        [row.typed.kilobytes for row in rows],
        [duration for row in rows for duration in row.typed.cpu_milliseconds],
    )
    costs = "  ".join(map(format_quantiles, columns))
    first_count, found_count = sum(r.is_first for r in rows), sum(r.is_found for r in rows)
    print(f"{category:18}{costs}  {first_count:5}  {found_count:5} of {len(rows)}", flush=True)


def measure_pagefind(browser, queries, site_directory, index_directory):
    arguments = ["--site", site_directory, "--output-path", index_directory]
    subprocess.run([sys.executable, "-m", "pagefind", *arguments], check=True, capture_output=True)
    (url, served_paths), sizes = start_server(index_directory), []
    for category_queries in queries.values():
        for query in category_queries:
            page = browser.new_page()
            page.goto(url)
            served_paths.clear()
            page.evaluate(PAGEFIND_QUERY, query.text)
            page.context.close()
            sizes.append(sum_kilobytes(served_paths))
    print(f"{'Pagefind, all':18}{format_quantiles(sizes)}")


def measure_job_pages(browser, site_directory):
    """Print the sizes of the ten largest job pages, with all that a first visit fetches."""
    (url, served_paths), sizes = start_server(site_directory), []
    for path in sorted(site_directory.glob("jobs/*/index.html"), key=get_gzip_size)[-10:]:
        page = browser.new_page()
        served_paths.clear()
        page.goto(url + path.relative_to(site_directory).as_posix(), wait_until="networkidle")
        page.context.close()
        sizes.append(sum_kilobytes(served_paths))
    print(f"{'Largest job pages':18}{format_quantiles(sizes)} KB")


def measure_embeds(site_directory):
    """Print the sizes of the frames, with their assets and the host's optional script."""
    sizes = []
    for frame in (site_directory / "embed").glob("*/*.html"):
        assets = re.findall(r'"[./]*(assets/[^"]+)"', frame.read_text(encoding="utf-8"))
        if assets:
            paths = [site_directory / path for path in ("embed/resize.js", *assets)]
            sizes.append(sum_kilobytes([frame, *paths]))
    print(f"{'Embeds':18}{format_quantiles(sizes)} KB, of {len(sizes):,}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_source_argument(parser)
    parser.add_argument("--site", type=Path, help="the catalog's site, if it is built already")
    parser.add_argument("--queries", type=int, default=25, help="per category")
    options = parser.parse_args()
    catalog_directory = get_catalog_directory(options.source)
    queries = sample_queries(syllabridge.Adviser(catalog_directory).guide(), options.queries)
    with tempfile.TemporaryDirectory() as temporary_directory:
        site_directory = options.site or Path(temporary_directory) / "public"
        if not options.site:
            syllabridge.build(catalog_directory, site_directory)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            measure_search(browser, queries, site_directory)
            if find_spec("pagefind"):
                index_directory = Path(temporary_directory) / "pagefind"
                measure_pagefind(browser, queries, site_directory, index_directory)
            measure_job_pages(browser, site_directory)
        measure_embeds(site_directory)


if __name__ == "__main__":
    main()
