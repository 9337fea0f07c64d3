"""The settings of `catalog.yaml`. docs/settings.md describes each field."""

import re
from typing import Annotated, Literal
lazy from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    field_validator,
    model_validator,
)


class Section(BaseModel):
    """A frozen group of settings that rejects unknown keys."""

    model_config = ConfigDict(extra="forbid", frozen=True)


Names = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: (value,) if isinstance(value, str) else value)
]
LevelName = Annotated[
    Literal["beginner", "intermediate", "advanced", "undergraduate", "graduate", "none"],
    BeforeValidator(lambda value: str(value).casefold()),
]


class SourceSettings(Section):
    courses: Names = ()
    """The files or directories of courses, relative to the catalog directory."""

    jobs: Names = ()
    """The files or directories of job postings."""

    careers: Names = ()
    """The files or directories of the college's own career profiles."""

    skills: Names = ()
    """The files or directories of the college's own skills."""

    prerequisites: Names = ()
    """The files or directories of labeled concept pairs."""

    programs: Names = Field(default=(), validation_alias=AliasChoices("programs", "programmes"))
    """The files or directories that list each program's courses. Also spelled `programmes`."""

    overrides: Names = ()
    """The files or directories of staff's decisions."""

    occupations: Names = ()
    """The files or directories of occupations."""

    wages: Names = ()
    """The files or directories of wages and outlook."""

    candidates: Names = ()
    """The files or directories of concept pairs for the classifier to score."""

    strings: Names = ()
    """The files or directories that reword or translate the site's own text."""

    columns: dict[str, dict[str, Names]] = {}
    """For a table and one of its columns, what your file calls it. A list joins several."""

    levels: dict[str, LevelName] = {}
    """What your own words for a course's level mean."""

    statuses: dict[str, Literal["active", "inactive"]] = {}
    """What your own words for a course's status mean."""

    catalog_year: str = Field(default="", pattern=r"^(?:(?:19|20)\d\d(?: ?[-–/] ?\d{2,4})?)?$")
    """The academic year to publish, such as 2026-27. By default, the courses now in effect."""

    dates: Literal["auto", "day-first", "month-first"] = "auto"
    """How to read a date such as 01/02/2026. With auto, the file's other dates decide."""

    @field_validator("columns")
    @classmethod
    def _respell_programs(cls, columns: dict[str, dict[str, Names]]) -> dict[str, dict[str, Names]]:
        """Accept `programmes` and `programme` as the names of that table and its column."""
        spellings = {"programmes": "programs", "programme": "program"}
        return {
            spellings.get(table, table): {
                spellings.get(column, column): headings for column, headings in mapped.items()
            }
            for table, mapped in columns.items()
        }


def _parse_color(value: object) -> str:
    digits = str(value or "").strip().removeprefix("#").lower()
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise ValueError('write a hex color in quotes, such as "#13294b"')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _validate_link_url(url: str) -> str:
    if not re.fullmatch(r"(https?://|mailto:|tel:)\S+", url, re.IGNORECASE):
        raise ValueError("write an address that starts with https://, http://, mailto: or tel:")
    return url


def _validate_web_url(url: str) -> str:
    if url and not re.fullmatch(r"https?://\S+", url, re.IGNORECASE):
        raise ValueError("write an address that starts with https:// or http://")
    return url


def _validate_https_url(url: str) -> str:
    parts = urlsplit(url)
    is_local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1")
    if url and not (is_local or (parts.scheme == "https" and parts.hostname)):
        raise ValueError("write a full address that starts with https://")
    return url


Color = Annotated[str, BeforeValidator(_parse_color)]


class FooterLink(Section):
    label: str = Field(min_length=1)
    """The link's text, such as "Ask an adviser"."""

    url: Annotated[str, AfterValidator(_validate_link_url)]
    """A web, mailto: or tel: URL."""


class SiteSettings(Section):
    title: str = "Career guide"
    """The name of the college or catalog."""

    year: str = ""
    """The year of the catalog, such as 2026-27."""

    sample: bool = False
    """Whether every page says that its data is invented."""

    logo: str = ""
    """An SVG, PNG, JPEG or WebP file, by its path from the catalog. It is shown on white."""

    colour: Color = Field(default="#17394f", validation_alias=AliasChoices("color", "colour"))
    """The header's color. Links and charts take a shade of it that can be read."""

    accent: Color = "#e9a23b"
    """A second color, for stripes and marks. It never carries text or meaning."""

    footer: str = ""
    """Plain text in the footer of every page."""

    links: tuple[FooterLink, ...] = ()
    """Links in the footer of every page, such as the advising office's."""

    job_pages: int = Field(default=1500, ge=0)
    """The most careers and specialties that get a file and are listed. One page shows the rest."""

    max_files: int = Field(default=15_000, ge=0)
    """The most files that the host takes. To fit, the least used skills share one page."""

    featured_careers: tuple[str, ...] = ()
    """Careers to show first on the home page, by name."""

    ratings_url: Annotated[str, AfterValidator(_validate_https_url)] = ""
    """Where a student may choose to send their ratings. Without it nothing can be sent."""


type Classifier = Literal[
    "logistic-regression",
    "naive-bayes",
    "support-vector-machine",
    "gradient-boosting",
    "random-forest",
    "neural-network",
]


class Boosts(Section):
    """The weight of a match in each field of a course."""

    title: float = Field(default=3, ge=0, le=1000)
    """A match in the title."""

    description: float = Field(default=1, ge=0, le=1000)
    """A match in the description."""

    skills: float = Field(default=2, ge=0, le=1000)
    """A match in the course's tags, the skills found in it, or what those are part of."""

    registrar: float = Field(default=0.5, ge=0, le=1)
    """The share of a score that comes from rules, levels and credits. With 0, only text counts."""


class PrerequisiteSettings(Section):
    classifier: Literal["default"] | Classifier = "default"
    """The default model, or one of the paper's six classifiers on its six features."""

    infer: bool = True
    """Whether to show inferred prerequisites as well as stated ones."""

    confidence: float = Field(default=0.9, ge=0.5, le=1)
    """The minimum probability at which an inferred prerequisite is shown."""

    prerequisites: int = Field(default=5, ge=1, le=50)
    """The maximum number of prerequisites per concept. The college's own are always shown."""

    courses: int = Field(default=6, ge=1, le=50)
    """The maximum number of courses shown for a concept at each level."""

    boosts: Boosts = Boosts()


class PlanSettings(Section):
    courses: float = Field(default=15, gt=0, le=60)
    """A plan's budget, as a multiple of a typical course's credits."""

    credits: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """A plan's budget in the catalog's own credits, in place of `courses`."""

    term_courses: float = Field(default=5, ge=1, le=60)
    """A term's load, as a multiple of a typical course's credits."""

    term_credits: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """A term's load in the catalog's own credits, in place of `term_courses`."""


DEFAULT_CONSENT = """\
We are testing ways of recommending courses, and would like your opinion of what they suggest.

Taking part is up to you, and you may stop at any time. We do not ask for your name. Your answers \
stay in this browser until you choose to hand them in, and are then used to compare the \
recommendations."""


class System(Section):
    name: str = Field(min_length=1)
    """What the key and the evaluation call it. Participants never see this."""

    ranker: str = "evidence"
    """evidence, paper, bm25 or cosine."""

    vocabulary: Literal["add", "replace", "built-in"] | None = None
    """How this system uses the college's skills, if not as the catalog does."""

    skills: Names = ()
    """This system's own files of skills, in place of the catalog's."""


class Question(Section):
    question: str = Field(min_length=1)
    """A background question, which a participant may skip."""

    choices: Names = ()
    """Its answers. Without any, the participant types one."""


def _expand_system(value: object) -> object:
    """Expand a ranker's name to the system that uses that ranker."""
    return {"name": value, "ranker": value} if isinstance(value, str) else value


def _expand_question(value: object) -> object:
    return {"question": value} if isinstance(value, str) else value


class SurveySettings(Section):
    systems: tuple[Annotated[System, BeforeValidator(_expand_system)], ...] = ()
    """The systems to compare. By default, every ranker."""

    jobs: Names = ()
    """The jobs to choose from. By default, twelve well-evidenced ones from different fields."""

    concepts: Names = ()
    """The concepts to choose from. By default, twelve widely taught ones with prerequisites."""

    top: int = Field(default=10, ge=3, le=20)
    """How many of each system's courses are rated."""

    consent: str = Field(default=DEFAULT_CONSENT, min_length=1)
    """What a participant agrees to, as plain text with an empty line between paragraphs."""

    contact: str = ""
    """Whom to ask about the study, and to send an answer file to."""

    background: tuple[Annotated[Question, BeforeValidator(_expand_question)], ...] = ()
    """Optional questions about the participant."""

    form_url: Annotated[str, AfterValidator(_validate_web_url)] = ""
    """A form URL to post answers to. Without it they leave only as a file."""

    form_field: str = Field(default="answers", min_length=1)
    """The name of the form's field that takes the answers."""


class Settings(SourceSettings, SiteSettings):
    vocabulary: Literal["add", "replace"] = "add"
    """Whether the `skills` table adds to the built-in vocabulary or replaces it."""

    built_in_careers: bool = True
    """Whether the built-in career profiles are used beside the `careers` table."""

    concepts: PrerequisiteSettings = PrerequisiteSettings()
    plan: PlanSettings = PlanSettings()
    survey: SurveySettings = SurveySettings()

    @model_validator(mode="before")
    @classmethod
    def _reject_both_spellings(cls, document: object) -> object:
        if isinstance(document, dict) and {"color", "colour"} <= document.keys():
            raise ValueError("color and colour are the same setting. Remove one of them")
        return document

    @model_validator(mode="before")
    @classmethod
    def _migrate_ratings_url(cls, document: object) -> object:
        """Move a stored catalog's `plan.ratings_url` to `ratings_url`, which it overrides."""
        if not isinstance(document, dict) or not isinstance(document.get("plan"), dict):
            return document
        plan = dict(document["plan"])
        url = plan.pop("ratings_url", "")
        return document | {"plan": plan} | ({"ratings_url": url} if url else {})
