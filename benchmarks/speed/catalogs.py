"""Variants of the university catalog: a writable copy, one-row edits, and a tenfold one."""

import csv
import random
import re
import shutil
from collections import defaultdict

import yaml

from syllabridge.text.csv_output import format_csv

SECTORS = "Marine Retail Defense Hospital Mining Airline Forestry Museum Railway"
SENTENCE_BOUNDARY = re.compile(r"(?<=[.\n])\s+")

csv.field_size_limit(2**30)


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write_rows(path, rows):
    header = list(rows[0])
    values = ([row.get(column, "") for column in header] for row in rows)
    text = format_csv(header, values, byte_order_mark=False, formula_escape="")
    path.write_bytes(text.encode())


def find_postings_directory(source):
    return (source / yaml.safe_load((source / "catalog.yaml").read_bytes())["jobs"]).resolve()


def copy_catalog(source, directory):
    directory.mkdir()
    shutil.copyfile(source / "courses.csv", directory / "courses.csv")
    (directory / "jobs").mkdir()
    for path in find_postings_directory(source).glob("*.csv"):
        shutil.copyfile(path, directory / "jobs" / path.name)
    return directory


def change_one_course(directory, seed):
    """Add two skills to a course that many jobs recommend."""
    rows = read_rows(directory / "courses.csv")
    row = random.Random(seed).choice([row for row in rows if "data analysis" in row["Description"]])
    row["Description"] = f"Includes projects in SQL and Python. {row['Description']}"
    write_rows(directory / "courses.csv", rows)


def add_one_course(directory, seed):
    """Add a course that many jobs recommend, near the start of the catalog's order."""
    rows = read_rows(directory / "courses.csv")
    row = random.Random(seed).choice([row for row in rows if row["Subject"] == "ACCY"])
    changes = {
        "Number": str(180 + seed),
        "Name": f"Business Data Analysis {seed + 1}",
        "Description": "Covers data analysis, SQL, spreadsheets and data visualization.",
    }
    write_rows(directory / "courses.csv", [*rows, row | changes])


def add_one_override(directory, seed):
    """Pin a course to a career."""
    path, courses = directory / "overrides.csv", read_rows(directory / "courses.csv")
    course = random.Random(seed).choice([row for row in courses if row["Subject"] == "STAT"])
    row = {"action": "pin course", "job": "Data Analyst", "course": f"STAT {course['Number']}"}
    write_rows(path, [*(read_rows(path) if path.exists() else ()), row])


def change_one_posting(directory, seed):
    """Add two skills to a posting."""
    rng = random.Random(seed)
    rows = read_rows(path := rng.choice(sorted((directory / "jobs").iterdir())))
    row = rng.choice(rows)
    row["description"] = f"Requires experience with SQL and statistics.\n{row['description']}"
    write_rows(path, rows)


def add_one_posting(directory, seed):
    """Add a posting whose title is a new job."""
    rng = random.Random(seed)
    rows = read_rows(path := rng.choice(sorted((directory / "jobs").iterdir())))
    title = f"{SECTORS.split()[seed % 9]} Logistics Data Technician"
    write_rows(path, [*rows, rng.choice(rows) | {"title": title}])


def mix_sentences(text, other, rng):
    """Return `text` with about half of its sentences replaced by those of `other`."""
    other_sentences = SENTENCE_BOUNDARY.split(other)
    return " ".join(
        rng.choice([sentence, rng.choice(other_sentences)])
        for sentence in SENTENCE_BOUNDARY.split(text)
    )


def create_tenfold_catalog(source, directory):
    """Write the catalog plus nine variants with distinct subjects, employers, titles and text."""
    (directory / "jobs").mkdir(parents=True)
    rng, courses = random.Random(0), read_rows(source / "courses.csv")
    by_subject = defaultdict(list)
    for row in courses:
        by_subject[row["Subject"]].append(row["Description"].partition("Prerequisite")[0])
    subjects = re.compile(rf"\b({'|'.join(by_subject)})(?= \d{{3}})")
    variants = []
    for letter, sector in zip("JKQVWXYZB", SECTORS.split(), strict=True):
        for row in courses:
            text, heading, rule = row["Description"].partition("Prerequisite")
            if "Same as" not in text:
                text = mix_sentences(text, rng.choice(by_subject[row["Subject"]]), rng)
            variant = {key: subjects.sub(rf"\1{letter}", cell) for key, cell in row.items()}
            variant["Description"] = subjects.sub(rf"\1{letter}", f"{text} {heading}{rule}")
            variant["Subject"], variant["Name"] = (
                row["Subject"] + letter,
                f"{row['Name']}: {sector}",
            )
            variants.append(variant)
    write_rows(directory / "courses.csv", courses + variants)

    for path in sorted(find_postings_directory(source).glob("*.csv")):
        postings = sorted(read_rows(path), key=lambda row: row["title"])
        variants = []
        for sector in SECTORS.split():
            for index, row in enumerate(postings):
                neighbor = rng.choice(
                    postings[max(0, index - 8) : index] + postings[index + 1 : index + 9]
                )
                variants.append(
                    {
                        "title": rng.choice(["", f"{sector} "]) + row["title"],
                        "employer": row["employer"] and f"{row['employer']} {sector}",
                        "description": mix_sentences(
                            row["description"], neighbor["description"], rng
                        ),
                    }
                )
        write_rows(directory / "jobs" / path.name, postings + variants)
    return directory
