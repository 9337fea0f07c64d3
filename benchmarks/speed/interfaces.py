"""Times each command, API call and kind of page, on a catalog whose site has been built."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread

from playwright.sync_api import sync_playwright

JOB, CONCEPT = "Accountant", "Statistics"
API_CALLS = {
    "courses": (),
    "recommend": ([JOB],),
    "programs": ([JOB],),
    "plan": ([JOB],),
    "prerequisites": (CONCEPT,),
    "skills": ("Requires experience with SQL and Excel.",),
    "check": (),
    "guide": (),
}
# The largest page that matches each pattern is timed.
PAGES = {
    "Home": "index.html",
    "Job": "jobs/*/index.html",
    "Program": "programs/*/index.html",
    "Course": "courses/*/index.html",
    "Skill": "skills/*/index.html",
    "Explore": "explore/index.html",
    "Compare": "compare/index.html",
    "My plan": "my-plan/index.html",
    "Embed picker": "embed/index.html",
    "Embed": "embed/jobs/accountant.html",
}
LOAD_COUNT = 3  # per page


def time_commands(workspace):
    """Yield the name and the seconds of each command, each in a new process."""
    commands = {
        "check": (),
        "courses": ("--json",),
        "recommend": (JOB,),
        "programs": (JOB,),
        "plan": (JOB,),
        "prerequisites": (CONCEPT,),
        "strings": (),
        "report": ("--out", workspace.directory / "report"),
        "survey": ("--out", workspace.directory / "survey", "--job", JOB),
    }
    for name, arguments in commands.items():
        yield f"`{name}`", workspace.run_command(name, *arguments).seconds


def time_api_calls(workspace):
    """Yield the seconds of each method's first call on an `Adviser`, with imports."""
    for name, arguments in API_CALLS.items():
        script = f"import syllabridge as s; s.Adviser({str(workspace.catalog)!r}).{name}"
        yield f"`Adviser.{name}`", workspace.run_python("-c", f"{script}(*{arguments!r})").seconds


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def time_pages(site):
    """Yield the seconds of Chromium's main thread to load each kind of page, with no cache."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=site))
    Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, pattern in PAGES.items():
            if path := max(site.glob(pattern), key=lambda path: path.stat().st_size, default=None):
                url = f"http://127.0.0.1:{server.server_port}/{path.relative_to(site).as_posix()}"
                yield f"Page: {name}", median(time_load(browser, url) for _ in range(LOAD_COUNT))
        server.shutdown()


def time_load(browser, url):
    with browser.new_page() as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        page.goto(url, wait_until="networkidle")
        metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def time_interfaces(workspace):
    """Return the seconds of a cold build, and then of each interface, by name."""
    seconds = {"`build`, cold": workspace.run_build().seconds}
    for timings in (
        time_commands(workspace),
        time_api_calls(workspace),
        time_pages(workspace.site),
    ):
        seconds.update(timings)
    return seconds


def print_table(seconds_by_catalog):
    print("\n| Seconds |", " | ".join(seconds_by_catalog), "|")
    columns = seconds_by_catalog.values()
    for name in dict.fromkeys(name for column in columns for name in column):
        cells = (f"{column[name]:.2f}" if name in column else "" for column in columns)
        print(f"| {name} |", " | ".join(cells), "|")
