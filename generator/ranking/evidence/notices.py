"""States the limits of a job's advice: the college's readiness, the usual route and any license."""

from collections.abc import Iterator, Sequence

from syllabridge.records.advice import Advice, CoreSubject, Notice, Readiness
from syllabridge.records.careers import Career, Education

MIN_LICENSE_SHARE = 0.25  # of the postings of a job that has no career


def build_notices(
    advice: Advice,
    readiness: Readiness,
    preparation: Sequence[CoreSubject],
    *,
    is_below_level: bool,
) -> Iterator[Notice]:
    """`is_below_level`: the college's route stops short of the career's usual degree."""
    career = advice.job.career
    if not readiness.is_route:
        yield Notice("readiness", _describe_readiness(readiness, preparation))
    if career and (route := _describe_route(career, is_below_level)):
        yield Notice("education", route)
    if license_text := _describe_license(advice):
        yield Notice("license", license_text)


def _describe_readiness(readiness: Readiness, preparation: Sequence[CoreSubject]) -> str:
    sentences = ["This college doesn't prepare for this job."]
    if readiness is Readiness.PARTIAL:
        sentences.append("These courses are background, not a route to it.")
    if count := _count_taught(preparation):
        sentences.append(
            f"It does teach {count} of the {len(preparation)} subjects that are expected"
            " for admission elsewhere."
        )
    return " ".join(sentences)


def _describe_route(career: Career, is_below_level: bool) -> str:
    degree = f": {career.degree}" if career.degree else ""
    match career.education:
        case Education.PROFESSIONAL:
            return f"The route to this job is a professional degree, after college{degree}."
        case Education.DOCTORATE:
            return f"This job usually needs a doctorate{degree}."
        case Education.MASTER:
            return f"This job usually needs a master's degree{degree}."
        case Education.APPRENTICESHIP:
            return "The usual route to this job is a paid apprenticeship."
        case Education.BACHELOR if is_below_level:
            return "This job usually needs a bachelor's degree, so what is here is a first step."
    return ""


def _describe_license(advice: Advice) -> str:
    if career := advice.job.career:
        return f"You usually need a license or credential: {career.license}." * bool(career.license)
    total = advice.postings
    asked = next((each for each in advice.credentials if each.kind == "licence"), None)
    if not asked or asked.postings < max(MIN_LICENSE_SHARE * total, min(2, total)):
        return ""
    count = f"{asked.postings:,} of {total:,} postings ask" if total > 1 else "The one posting asks"
    return f"{count} for a license: {asked.name}."


def _count_taught(subjects: Sequence[CoreSubject]) -> int:
    return sum(bool(subject.courses) for subject in subjects)
