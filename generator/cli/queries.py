"""The `recommend` and `skills` commands. Their docstrings are their help text."""

import sys
import textwrap
from dataclasses import asdict
from typing import Annotated, Literal

from cyclopts import Parameter

from syllabridge import Adviser
from syllabridge.cli.options import CatalogOption, JsonOption, print_json
from syllabridge.diagnostics import UserError
from syllabridge.records.results import Ranking

_LINE_WIDTH = 96


def recommend_courses(
    *titles: str,
    catalog: CatalogOption = None,
    ranker: str = "evidence",
    top: int = 10,
    json: JsonOption = False,
) -> None:
    """List the courses that lead to each job, and say why.

    Parameters
    ----------
    titles
        Job titles, in the postings or not.
    ranker
        evidence, paper, bm25 or cosine.
    top
        How many courses to list.
    """
    if not titles:
        raise UserError('Give a job title, as in: syllabridge recommend "Data Analyst"')
    for ranking in Adviser(catalog).recommend(titles, ranker=ranker, top=top):
        if json:
            print_json(_serialize_ranking(ranking))
        else:
            _print_ranking(ranking)


def find_skills(
    *,
    catalog: CatalogOption = None,
    kind: Annotated[Literal["posting", "course", "text"], Parameter(name="--as")] = "posting",
    json: JsonOption = False,
) -> None:
    """Find the skills in each line of standard input.

    Parameters
    ----------
    kind
        A posting's perks, notices and degree names are left out, as is what a course assumes or
        excludes. In plain text every mention counts.
    """
    adviser = Adviser(catalog)
    for line in sys.stdin:
        skills = adviser.skills(line.rstrip("\r\n"), kind=kind)
        if json:
            print_json({"skills": [asdict(skill) for skill in skills]})
        else:
            print("; ".join(dict.fromkeys(skill.name for skill in skills)) or "(no skills)")


def _serialize_ranking(ranking: Ranking) -> dict[str, object]:
    courses = [
        {
            "codes": ranked.course.codes,
            "title": ranked.course.title,
            "score": ranked.score,
            "skills": [{"name": skill.name, "quote": skill.quote} for skill in ranked.skills],
            "explanation": ranked.explanation,
        }
        for ranked in ranking.courses
    ]
    return {
        "job": ranking.job,
        "name": ranking.name,
        "career": ranking.career,
        "courses": courses,
        "notes": ranking.notes,
    }


def _print_ranking(ranking: Ranking) -> None:
    print(ranking.name)
    for note in ranking.notes:
        _print_wrapped(note, 2)
    if not ranking.courses:
        _print_wrapped("The catalog has no course for this job.", 2)
    for rank, ranked in enumerate(ranking.courses, 1):
        print(f"\n{rank:>4}. {ranked.course.label}")
        _print_wrapped(ranked.explanation, 6)
        for skill in ranked.skills[:2]:
            quote = f"“{skill.quote}”" if skill.quote else "added by the college"
            _print_wrapped(f"{', '.join(filter(None, [skill.name, skill.evidence]))}: {quote}", 8)
    print()


def _print_wrapped(text: str, indent: int) -> None:
    prefix = " " * indent
    print(textwrap.fill(text, _LINE_WIDTH, initial_indent=prefix, subsequent_indent=prefix))
