"""Career profiles: what a profession's education requires."""

from dataclasses import dataclass
from enum import StrEnum

from syllabridge.diagnostics import SourceLocation
from syllabridge.records.skills import Origin


class Education(StrEnum):
    """The usual entry route to a career, or the level of a program, in ascending order."""

    HIGH_SCHOOL = "high-school"
    APPRENTICESHIP = "apprenticeship"
    CERTIFICATE = "certificate"
    ASSOCIATE = "associate"
    BACHELOR = "bachelor"
    MASTER = "master"
    DOCTORATE = "doctorate"
    PROFESSIONAL = "professional"

    @property
    def is_graduate(self) -> bool:
        return self in (Education.MASTER, Education.DOCTORATE, Education.PROFESSIONAL)


@dataclass(frozen=True, slots=True)
class Career:
    name: str
    field: str = ""
    description: str = ""
    aliases: tuple[str, ...] = ()
    soc: tuple[str, ...] = ()  # O*NET-SOC codes; the first gives the wage
    cip: tuple[str, ...] = ()
    study_fields: tuple[str, ...] = ()  # names of the majors that lead to it
    education: Education | None = None
    degree: str = ""  # "Juris Doctor (JD)", if the credential is a specific one
    license: str = ""  # a noun phrase: "registered nurse (RN) license"
    interests: str = ""  # Holland letters, strongest first
    keywords: tuple[str, ...] = ()  # everyday words, for search
    core: tuple[int, ...] = ()  # skill indices, most central first
    preparation: tuple[int, ...] = ()  # undergraduate subjects, if `core` is graduate work
    origin: Origin = Origin.VOCABULARY  # VOCABULARY for a built-in, model-written profile

    @property
    def is_sub_baccalaureate(self) -> bool:
        levels = tuple(Education)
        return self.education in levels[: levels.index(Education.BACHELOR)]


@dataclass(frozen=True, slots=True)
class CareerEntry:
    """A career as a profile file or the `careers` table gives it. Empty fields were not given."""

    name: str
    field: str = ""
    description: str = ""
    aliases: tuple[str, ...] = ()
    soc: tuple[str, ...] = ()
    cip: tuple[str, ...] = ()
    study_fields: tuple[str, ...] = ()
    education: str = ""
    degree: str = ""
    license: str = ""
    interests: str = ""
    keywords: tuple[str, ...] = ()
    core: tuple[str, ...] = ()  # skill names
    preparation: tuple[str, ...] = ()
    hidden: bool = False
    source_location: SourceLocation | None = None  # None for a built-in profile
