"""`syllabridge programs`: the programs that lead to a job."""

from syllabridge import Adviser
from syllabridge.cli.options import CatalogOption, JsonOption, print_json
from syllabridge.diagnostics import UserError
from syllabridge.records.results import MatchedProgram, ProgramRanking


def list_programs(*titles: str, catalog: CatalogOption = None, json: JsonOption = False) -> None:
    """List the programs that lead to each job, best first.

    Parameters
    ----------
    titles
        Job titles, in the postings or not.
    """
    if not titles:
        raise UserError('Give a job title, as in: syllabridge programs "Registered Nurse"')
    for ranking in Adviser(catalog).programs(titles):
        if json:
            programs = [_to_json(matched) for matched in ranking.programs]
            print_json({"job": ranking.job, "name": ranking.name, "programs": programs})
        else:
            _print_ranking(ranking)


def _to_json(matched: MatchedProgram) -> dict[str, object]:
    return {
        "name": matched.program.name,
        "credential": matched.program.credential,
        "url": matched.program.url,
        "length": matched.length,
        "explanation": matched.explanation,
    }


def _print_ranking(ranking: ProgramRanking) -> None:
    print(ranking.name)
    if not ranking.programs:
        print("  No program in this catalog leads to this job.")
    for rank, matched in enumerate(ranking.programs, 1):
        program = matched.program
        print(f"\n{rank:>4}. {program.name}")
        summary = ". ".join(filter(None, [program.credential.rstrip("."), matched.length]))
        for line in filter(None, [summary, matched.explanation, program.url]):
            print(f"      {line}")
    print()
