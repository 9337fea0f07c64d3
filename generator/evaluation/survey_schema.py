"""A survey's usability statements and its two stored formats: the key, and an answers file.

The statements cover tables 7 and 8 of Striebel, Myers and Liu: usefulness, diversity and clarity.
"""

from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, StrictInt, model_validator

from syllabridge.evaluation.ratings import MAX_AGREEMENT, MAX_RATING, Aspect

KEY_FORMAT = "syllabridge survey key"
ANSWERS_FORMAT = "syllabridge survey answers"

Rating = Annotated[StrictInt, Field(ge=0, le=MAX_RATING)]
Agreement = Annotated[StrictInt, Field(ge=1, le=MAX_AGREEMENT)]


class _FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True)


class Statement(_FrozenModel):
    id: str
    aspect: Aspect
    text: str
    negative: bool = False  # whether it is reverse-scored


class ListEntry(_FrozenModel):
    """One rank of a system's list, with the ids of the two questions about it."""

    course: str
    explanation: str
    course_id: str
    explanation_id: str


class SystemList(_FrozenModel):
    system: str
    id: str  # the only identifier of the system in the page; it differs for each topic
    entries: tuple[ListEntry, ...]


class SurveyKey(_FrozenModel):
    format: str = KEY_FORMAT
    version: Literal[1] = 1
    survey: str
    top: int
    statements: tuple[Statement, ...]
    topics: dict[str, tuple[SystemList, ...]]  # by job or concept

    @model_validator(mode="after")
    def _require_both_aspects(self) -> Self:
        if len({statement.aspect for statement in self.statements}) < 2:
            raise ValueError("the usability statements are missing")
        return self


class Answers(_FrozenModel):
    version: Literal[1]
    survey: str
    participant: str = Field(min_length=1)  # generated randomly in the browser
    consent: Literal[True]
    saved: AwareDatetime
    topic: str
    background: dict[str, str] = Field(default_factory=dict)
    ratings: dict[str, Rating] = Field(default_factory=dict)  # by course_id or explanation_id
    agreement: dict[str, dict[str, Agreement]] = Field(default_factory=dict)  # by list, statement


_POSITIVE, _NEGATIVE = False, True
_STATEMENT_TEXTS: dict[Aspect, dict[str, bool]] = {
    "course": {
        "I would be glad to take these courses.": _POSITIVE,
        "These courses suit the goal that I chose.": _POSITIVE,
        "I would skip every course on this list.": _NEGATIVE,
        "This list is poor advice.": _NEGATIVE,
        "Each course adds something that the others lack.": _POSITIVE,
        "Together, these courses span a wide range of subjects.": _POSITIVE,
        "This list gives me a real choice of directions.": _POSITIVE,
        "These courses mostly repeat one another.": _NEGATIVE,
    },
    "explanation": {
        "It is clear to me how these courses came to be suggested.": _POSITIVE,
        "The explanations show how each course connects to my goal.": _POSITIVE,
        "I am satisfied with the reasons given.": _POSITIVE,
        "The explanations would help me decide what to take.": _POSITIVE,
        "I would rather not have these explanations at all.": _NEGATIVE,
        "The reasons given are unconvincing.": _NEGATIVE,
    },
}
STATEMENTS = tuple(
    Statement(id=f"{aspect[0]}{number}", aspect=aspect, text=text, negative=negative)
    for aspect, texts in _STATEMENT_TEXTS.items()
    for number, (text, negative) in enumerate(texts.items(), 1)
)
