"""What kind of course a catalog entry is, and who may take it."""

from msgspec import Struct

GRADUATE_YEAR = 5


class CourseTraits(Struct, frozen=True, gc=False):
    """Facts that are inferred from a course's code, title, description, credits and rule."""

    remedial: bool = False  # developmental, or below college level
    placement: bool = False  # remedial or precalculus: a placement result waives it
    noncredit: bool = False
    placeholder: bool = False  # a transfer-credit shell, an elective placeholder or a test record
    clock_hours: bool = False  # `Course.credits` counts clock hours
    lecture: int | None = None  # for a lab, the index of its lecture
    previous: int | None = None  # the index of the preceding course of its series
    min_year: int = 1  # class standing, 1 to 4; GRADUATE_YEAR for graduate students only
    usual_year: int = 1  # the year of study that its number or level suggests, on the same scale
    service: bool = False  # a version for non-majors, or for another major or profession
    honors: bool = False
    restricted: bool = False  # needs a license, employment, or admission to a professional school
    majors_only: bool = False  # its rule names a major or admission to a program
