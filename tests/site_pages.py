"""Helpers that read a written site from disk and inspect it in a browser."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from selectolax.lexbor import LexborHTMLParser

from syllabridge.site import FormerJob
from syllabridge.site.rare_jobs import REMOVED_JOB_TITLE

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
)

FORMER_JOBS = {
    "bi-analyst": FormerJob("BI Analyst", ("BI Analyst",)),
    "lamplighter": FormerJob("Lamplighter"),
    "report-writer": FormerJob("Report Writer"),
}

RARE_JOB = "more/jobs/#report-writer"

# One page of each type in the small guide's site, with its heading.
PAGE_HEADINGS = {
    "": "Pick a job",
    "jobs/": "Jobs",
    "fields/computing/": "Computing",
    "jobs/data-analyst/": "Data Analyst",
    "jobs/nurse/": "Nurse",
    "jobs/juggler/": "Juggler",
    RARE_JOB: "Report Writer",
    "jobs/lamplighter/": REMOVED_JOB_TITLE,
    "programs/": "Programs",
    "programs/data-studies/": "Data Studies",
    "courses/": "Courses",
    "departments/cs/": "CS",
    "courses/cs-340/": "Database Systems",
    "courses/mth-300/": "Statistics",
    "skills/": "Skills",
    "topics/computing/": "Computing",
    "skills/sql/": "SQL",
    "method/": "How this guide works",
    "search/": "Search",
    "my-plan/": "My plan",
    "embed/": "Embed this guide",
    "no/such/": "Page not found",
}


def open_page(page, url, path):
    page.goto(url + path)
    page.locator("h1", has_text=PAGE_HEADINGS[path]).wait_for()


def find_axe_violations(page):
    """Return a report of WCAG 2.2 A and AA violations, or "" if there are none."""
    rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
    results = Axe().run(page, options={"runOnly": rules, "resultTypes": ["violations"]})
    return results.generate_report() if results.violations_count else ""


def get_node_text(node):
    return " ".join(node.text().split())


@dataclass
class SiteReader:
    directory: Path

    def __getitem__(self, path):
        if path.startswith("more/jobs/#"):
            return LexborHTMLParser(self.read_shards()[path.partition("#")[2]]["html"])
        name = path if path.endswith(".html") else f"{path}index.html"
        return LexborHTMLParser((self.directory / name).read_bytes())

    def get_texts(self, path, selector):
        return [get_node_text(node) for node in self[path].css(selector)]

    def get_text(self, path, selector="main"):
        return get_node_text(self[path].css_first(selector))

    def read_files(self):
        """Return each file's content by path. Gzip files are decompressed."""
        return {
            path.relative_to(self.directory).as_posix(): (
                gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            )
            for path in sorted(self.directory.rglob("*"))
            if path.is_file()
        }

    def read_shards(self):
        return {
            slug: entry
            for path in self.directory.glob("more/jobs/*.gz")
            for slug, entry in json.loads(gzip.decompress(path.read_bytes())).items()
        }

    def parse_documents(self):
        """Parse every HTML file and every job in a shard, keyed by root-relative URL."""
        paths = (
            path.relative_to(self.directory).as_posix() for path in self.directory.rglob("*.html")
        )
        urls = [path.removesuffix("index.html") for path in sorted(paths)]
        urls += [f"more/jobs/#{slug}" for slug, job in self.read_shards().items() if "html" in job]
        return {url: self[url] for url in urls}
