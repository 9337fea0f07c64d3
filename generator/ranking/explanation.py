"""The explanation template of Striebel, Myers and Liu, section 3.2.4."""

from collections.abc import Sequence


def format_explanation(course: str, skills: Sequence[str], job: str) -> str:
    """Return the sentence that names the first two of `skills`; empty if there are none."""
    if not skills:
        return ""
    names = "” and “".join(skills[:2])
    verb = "are" if len(skills) > 1 else "is"
    return (
        f"In “{course}” you will gain skills in “{names}” which {verb} important"
        f" for the job “{job}”."
    )
