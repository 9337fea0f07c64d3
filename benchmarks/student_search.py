"""The share of students' queries whose first result is right, on a built site in Chromium.

    python benchmarks/student_search.py BUILT_SITE [QUERIES.csv ...]

The queries in benchmarks/data are model-written and model-labeled. `expected` has glob patterns,
separated by "|", for the names of right jobs. "program:" marks a pattern for a program or a
department, and "course:" one for a course.
"""

import argparse
import csv
import shutil
from fnmatch import fnmatchcase
from pathlib import Path

from playwright.sync_api import sync_playwright
from search import start_server, sum_kilobytes

DEFAULT_PATHS = sorted(Path(__file__).with_name("data").glob("student-queries*.csv"))

# Each query gets a new instance of the index, and so fetches what a first search would.
FIND_RESULTS = """async ([script, text]) => {
  const { findResults, openIndex } = await import(script);
  (await openIndex()).files.clear();
  const { results } = await findResults(text, { limit: 7 });
  const { files, directory } = await openIndex();
  return [results.map(({ doc }) => doc), [...files.keys()].map((name) => directory + name)];
}"""


def is_expected(result, patterns):
    kind = result["kind"].replace("department", "program")
    name = (result["kind"] == "department" and result["note"]) or result["name"]
    label = name if kind == "job" else f"{kind}:{name}"
    return any(
        fnmatchcase(label, pattern) and (":" in pattern) == (kind != "job")
        for pattern in patterns.split("|")
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("paths", nargs="*", type=Path, default=DEFAULT_PATHS)
    options = parser.parse_args()
    site, (url, _) = options.site, start_server(options.site)
    script = f"{url}assets/{next(site.glob('assets/search-find.*')).name}"
    fixed_paths = [
        *site.glob("assets/search*.js"),
        *site.glob("assets/dom.*"),
        *site.glob("search/*.js*"),
    ]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(url + "search/")
        for path in options.paths:
            rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
            right_count, sizes = 0, []
            for row in rows:
                results, files = page.evaluate(FIND_RESULTS, [script, row["query"]])
                sizes.append(sum_kilobytes(fixed_paths + [site / f"{name}.json" for name in files]))
                if results and is_expected(results[0], row["expected"]):
                    right_count += 1
                else:
                    print(f"  {row['query']}:", [f"{r['kind']} {r['name']}" for r in results[:3]])
            sizes.sort()
            print(
                f"{path.name}: {right_count} of {len(rows)} right; "
                f"median {sizes[len(sizes) // 2]:.0f} KB, worst {sizes[-1]:.0f} KB"
            )


if __name__ == "__main__":
    main()
