"""`syllabridge survey`: writes a blind survey that compares recommendation systems."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from syllabridge.cli.messages import sanitize_text
from syllabridge.cli.options import CatalogOption
lazy from syllabridge.api.surveys import write_survey

RepeatedOption = Annotated[tuple[str, ...], Parameter(negative="")]


def create_survey(
    *,
    catalog: CatalogOption = None,
    out: Path = Path("survey"),
    key: Path | None = None,
    mode: Literal["jobs", "concepts"] | None = None,
    system: RepeatedOption = (),
    job: RepeatedOption = (),
    concept: RepeatedOption = (),
) -> None:
    """Build a blind survey, and the key that `evaluate` needs to read its answers.

    Parameters
    ----------
    out
        The directory to host, separate from the published site.
    key
        Where staff keep the key. By default beside the directory, as survey-key.json.
    mode
        jobs compares rankers or vocabularies. concepts compares courses for a concept's
        prerequisites with those that match its content. By default jobs, unless --concept is given.
    system
        A ranker, or a system named in catalog.yaml. Repeat it for each.
    job
        A job to offer. Repeat it for each.
    concept
        A concept to offer. Repeat it for each.
    """
    summary = write_survey(
        catalog, out, key_path=key, mode=mode, systems=system, jobs=job, concepts=concept
    )
    for note in summary.notes:
        print(f"Note: {sanitize_text(note)}", file=sys.stderr)
    print(f"Built {out}, comparing {', '.join(summary.system_names)}.")
    print(f"Host that directory. Keep {summary.key_path} private: `evaluate` needs it.")
