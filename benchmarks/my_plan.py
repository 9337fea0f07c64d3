"""The cost of "My plan" in Chromium: bytes to load it, and time to redraw it after an edit.

    python benchmarks/my_plan.py CATALOG... [--students N]

Bytes are the gzipped sizes of every response, with an empty cache, for seeded students who each
saved three careers and took five of their courses. Edits are made on the program with the most
required courses, with three saved careers. An edit is timed from its click through the next paint.
"""

import argparse
import functools
import gzip
import http.server
import json
import random
import shutil
import statistics
import tempfile
import threading
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import syllabridge
from syllabridge.records.advice import JobKind
from syllabridge.site.context import Site
from syllabridge.site.student import write_student_files
from syllabridge.site.tasks import write_assets

EDIT_COUNT = 30
EDIT_ACTIONS = ("removeCourse", "markTaken", "moveCourse")

# Clicks a control, and resolves after the paint that follows the redraw of #schedule.
CLICK_CONTROL = """([action, index]) => new Promise((resolve) => {
  const controls = document.querySelectorAll(`[data-action=${action}]`);
  if (!controls.length) return resolve(false);
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(resolve, 0, true));
  });
  observer.observe(document.querySelector("#schedule"), { childList: true, subtree: true });
  const control = controls[index % controls.length];
  control.focus({ preventScroll: true });
  control.click();
})"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def make_student(site, seed):
    generator, guide = random.Random(seed), site.guide
    careers = [
        index
        for index, advice in enumerate(guide.jobs)
        if advice.job.kind is JobKind.CAREER and guide.plans[index].terms
    ]
    jobs = generator.sample(careers, 3)
    courses = sorted({s.course for job in jobs for t in guide.plans[job].terms for s in t.steps})
    return {
        "format": "syllabridge-plan",
        "version": 2,
        "jobs": [{"id": site.urls.job_slugs[job]} for job in jobs],
        "courses": [{"id": site.urls.course_slugs[c]} for c in generator.sample(courses, 5)],
    }


def open_plan(context, url, student):
    """Return a page that shows the plan of `student`, and the URL paths that it requested."""
    page, paths = context.new_page(), []
    script = f"localStorage.setItem('syllabridge:/', {json.dumps(json.dumps(student))})"
    page.add_init_script(script)
    page.on("request", lambda request: paths.append(urlsplit(request.url).path))
    page.goto(f"{url}my-plan/")
    page.locator("#my-plan").wait_for()
    return page, paths


def measure_load(browser, url, site, student):
    """Return the gzipped kilobytes and the number of requests."""
    with browser.new_context() as context:
        _, paths = open_plan(context, url, student)
    files = [site.output_directory / path.lstrip("/") for path in paths]
    contents = [(f / "index.html" if f.is_dir() else f).read_bytes() for f in files]
    return sum(len(gzip.compress(content, 6)) for content in contents) / 1000, len(paths)


def measure_edits(browser, url, student):
    """Return the number of planned courses, and each edit's main-thread CPU milliseconds."""
    with browser.new_context() as context:
        page, _ = open_plan(context, url, student)
        page.locator(".next-term summary").click()
        session = context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def read_task_seconds():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(each["value"] for each in metrics if each["name"] == "TaskDuration")

        durations = []
        for index in range(EDIT_COUNT):
            start = read_task_seconds()
            if page.evaluate(CLICK_CONTROL, [EDIT_ACTIONS[index % len(EDIT_ACTIONS)], index]):
                durations.append(1000 * (read_task_seconds() - start))
                page.evaluate(CLICK_CONTROL, ["undo", 0])
        return page.locator("#schedule a").count(), durations


def measure_guide(guide, browser, directory, student_count):
    site = Site(guide, directory / "site", directory, "", {})
    write_assets(site)
    write_student_files(site)
    data_file_count = sum(path.startswith("my-plan/") for path in site.written_paths)
    print(f"{guide.settings.title}: {data_file_count} files in my-plan/")
    handler = functools.partial(QuietHandler, directory=site.output_directory)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        students = [make_student(site, seed) for seed in range(student_count)]
        sizes, counts = zip(*(measure_load(browser, url, site, s) for s in students), strict=True)
        print(
            f"  load: median {statistics.median(sizes):.0f} KB, maximum {max(sizes):.0f} KB;"
            f" median {statistics.median(counts):.0f} requests"
        )
        student = students[0] | {"courses": []}
        if guide.programs:
            largest = max(range(len(guide.programs)), key=lambda p: len(guide.programs[p].required))
            student["program"] = site.urls.program_slugs[largest]
        course_count, durations = measure_edits(browser, url, student)
        print(
            f"  edit of {course_count} courses ({student.get('program', 'no program')}):"
            f" median {statistics.median(durations):.0f} ms, maximum {max(durations):.0f} ms"
        )
        server.shutdown()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("catalogs", nargs="+", type=Path, metavar="CATALOG")
    parser.add_argument("--students", type=int, default=20)
    arguments = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for catalog in arguments.catalogs:
            with tempfile.TemporaryDirectory() as directory:
                guide = syllabridge.Adviser(catalog).guide()
                measure_guide(guide, browser, Path(directory), arguments.students)


if __name__ == "__main__":
    main()
