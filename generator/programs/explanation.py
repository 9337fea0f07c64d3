"""The sentences that say why a program is offered for a job, and what it does not do."""

from syllabridge.records.advice import ProgramMatch
from syllabridge.records.careers import Career
from syllabridge.records.courses import Program


def explain_match(match: ProgramMatch, program: Program, career: Career | None) -> str:
    sentences = ["The college recommends it for this job."] if match.basis == "college" else []
    if career and match.core_count:
        if match.preparatory and career.preparation:
            subjects = f"{len(career.preparation)} subjects that prepare for admission"
        else:
            subjects = f"{len(career.core)} core subjects"
        sentences.append(f"Its required courses teach {match.core_count} of {subjects}.")
    if match.preparatory:
        sentences.append("It is preparation: this career requires a further degree.")
    elif match.below_level:
        sentences.append("It is a first step: this career usually requires a higher credential.")
    if program.minor:
        sentences.append("A minor is taken beside a major.")
    if program.requires_credential:
        sentences.append("It is for students who already hold a credential.")
    return " ".join(sentences)
