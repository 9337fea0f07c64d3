"""The catalog of the student's tests, and a page object for "My plan"."""

import csv
import json
import re
from datetime import datetime

from playwright.sync_api import expect

TODAY = datetime(2027, 5, 3, 12)  # the next term is Fall 2027

COURSES = [
    ("MTH 100", "Algebra", "Equations and algebra.", "", ""),
    ("MTH 151", "Calculus I", "Limits and derivatives in calculus.", "MTH 100", ""),
    ("MTH 152", "Calculus II", "Integrals and series.", "MTH 151", ""),
    ("MTH 251", "Calculus III", "Vectors and surfaces.", "MTH 152", ""),
    ("COM 110", "Introduction to Programming", "Programming with loops.", "", ""),
    ("COM 115", "Computing for Engineers", "Numerical work.", "", ""),
    ("COM 210", "Data Structures", "Data structures: lists and trees.", "COM 110 or COM 115", ""),
    ("COM 310", "Compilers", "Parsing in compilers.", "COM 110", "Fall"),
    ("COM 320", "Algorithms", "Design of algorithms.", "COM 210 and MTH 151", "Fall"),
    ("COM 330", "Graphics", "Rendering and graphics.", "COM 210 and MTH 251", "Fall"),
    ("STA 200", "Statistics", "Sampling and statistics.", "", ""),
    ("BUS 205", "Statistics and Forecasting", "Statistics and forecasting for managers.",
     "No credit if you passed STA 200.", ""),
    ("PSY 200", "Research Methods", "Experiments.", "", ""),
    ("PSY 150", "Laboratory Methods", "Measurement.", "", ""),
    ("SOC 200", "Field Methods", "Interviews.", "No credit if you passed PSY 150.", ""),
    ("SOC 300", "Demography", "Census work in demography.", "PSY 200 or SOC 200", ""),
    ("DAT 110", "SQL", "Queries and joins in SQL.", "", ""),
    ("DAT 210", "Dashboards", "Charts and dashboards.", "DAT 110", "Spring"),
    ("BUS 220", "Marketing", "Pricing and marketing.", "", ""),
    ("CHM 210", "Chemistry", "Reactions in chemistry.", "Corequisite: CHM 211", ""),
    ("CHM 211", "Bench Work", "Titration.", "Corequisite: CHM 210", ""),
    ("CSC 340", "Linguistics", "Grammar and linguistics. Same as LIN 340.", "", ""),
    ("LIN 340", "Linguistics", "Grammar and linguistics. Same as CSC 340.", "", ""),
    ("ART 101", "=SUM(A1) </script><b>x", "Wheel pottery and glazes.", "", ""),
]  # fmt: skip
CAREERS = {
    "Data Analyst": "SQL; Statistics; Dashboards; Demography",
    "Market Researcher": "Forecasting; Marketing; SQL; Demography",
    "Software Engineer": "Programming; Data structures; Algorithms; Graphics; Calculus; Algebra",
    "Compiler Engineer": "Compilers; Data structures; Linguistics; Algorithms",
}
PROGRAM = [
    # course, required, group, choose, term
    ("CHM 210", "yes", "Core", "", 1),
    ("CHM 211", "yes", "Core", "", 1),
    ("STA 200", "yes", "Core", "", 2),
    ("ART 101", "no", "Breadth", 1, 2),
    ("BUS 220", "no", "Breadth", 1, 2),
    ("", "", "Humanities", 1, 2),
]


def write_catalog(directory, settings="", retired=(), overrides=()):
    """Write the college without the `retired` codes. An override is (action, job, name)."""
    skills = sorted({skill for core in CAREERS.values() for skill in core.split("; ")})
    courses = [
        (code, title, description.partition(" Same as")[0] if retired else description, *rest, 3)
        for code, title, description, *rest in COURSES
        if code not in retired
    ]
    postings = [
        (title, f"{employer} needs {core.replace(';', ',')}.", employer)
        for title, core in CAREERS.items()
        for employer in ("Acme", "Birch")
    ]
    tables = {
        "skills": (["name"], [[name] for name in skills]),
        "courses": (["code", "title", "description", "prerequisites", "terms", "credits"], courses),
        "careers": (["name", "core"], CAREERS.items()),
        "jobs": (["title", "description", "employer"], postings),
        "programs": (
            ["program", "course", "required", "group", "choose", "term"],
            [("Laboratory Science", *row) for row in PROGRAM],
        ),
    }
    if overrides:
        tables["overrides"] = (["action", "job", "name"], overrides)
    directory.mkdir(exist_ok=True)
    (directory / "catalog.yaml").write_text(
        f"vocabulary: replace\nbuilt_in_careers: false\n{settings}", encoding="utf-8"
    )
    for name, (header, rows) in tables.items():
        with (directory / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    return directory


class Student:
    """Drives a site as a student does. Courses and jobs are named by their slugs."""

    def __init__(self, page, site_url):
        self.page, self.site_url = page, site_url

    def open_plan(self):
        self.page.goto(f"{self.site_url}my-plan/")
        self.page.locator("#my-plan").wait_for()

    def store_text(self, text):
        self.page.goto(f"{self.site_url}my-plan/index.json")
        self.page.evaluate("(text) => localStorage.setItem('syllabridge:/guide/', text)", text)

    def read_stored_text(self):
        return self.page.evaluate("localStorage.getItem('syllabridge:/guide/')")

    def start_with(self, jobs=(), courses=(), **fields):
        """Store a state, and open "My plan"."""
        lists = {"jobs": [{"id": job} for job in jobs], "courses": [{"id": c} for c in courses]}
        self.store_text(json.dumps({"format": "syllabridge-plan", "version": 2} | lists | fields))
        self.open_plan()

    def save_job(self, job):
        self.page.goto(f"{self.site_url}jobs/{job}/")
        self.page.get_by_label("Save to My plan").check()

    def paste_transcript(self, text):
        self.page.get_by_label("Paste a transcript").fill(text)
        self.click_button("Find courses")
        self.page.locator("dialog[open]").wait_for()

    def add_taken_courses(self, text):
        self.paste_transcript(text)
        self.click_button("Add these courses")
        self.expect_status("Added")

    def get_button(self, name):
        """Return the button whose accessible name starts with `name`."""
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def click_button(self, name):
        self.get_button(name).click()

    def move_course(self, code, term_name):
        self.click_button(f"Move: {code}")
        self.page.locator("dialog").get_by_role("button", name=term_name).click()
        self.expect_status(f"to {term_name}")

    def expect_status(self, text):
        expect(self.page.locator("#status")).to_contain_text(text)

    def get_step(self, course):
        return self.page.locator(f"#schedule [data-course={course}]")

    def read_schedule(self):
        """Return the term name and the slug of every link in #schedule."""
        pairs = self.page.locator("#schedule a").evaluate_all(
            """(links) => links.map((link) => [
              link.closest(".term").querySelector("h3").textContent.match(/\\w+ \\d{4}/)[0],
              link.pathname.split("/").at(-2),
            ])"""
        )
        return [tuple(pair) for pair in pairs]

    def list_planned_courses(self):
        return [course for _, course in self.read_schedule()]

    def read_progress(self):
        return self.page.locator(".progress-count").all_inner_texts()

    def download_text(self, button_name):
        with self.page.expect_download() as download:
            self.click_button(button_name)
        return download.value.path().read_text(encoding="utf-8")
