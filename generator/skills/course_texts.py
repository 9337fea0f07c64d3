"""Parses and embeds each course's title and description, for the syllabi and the career graph."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.algorithms.matrices import Floats, l2_normalize
from syllabridge.records.courses import Course
from syllabridge.skills.clauses import split_assumed_text
from syllabridge.skills.title_stems import CourseTitle, Lexicon, parse_course_title
from syllabridge.text.embeddings import embed_texts
from syllabridge.text.normalization import normalize_text

TITLE_WEIGHT = 0.8  # in a course's vector, relative to its description


class CourseText(Struct, frozen=True, gc=False):
    title: CourseTitle
    taught: str  # `DescriptionParts.taught`
    assumed: str  # `DescriptionParts.assumed`
    vector: Floats  # a unit vector of `title` and `taught`


def parse_course_texts(
    courses: Sequence[Course], lexicon: Lexicon, map_items: BatchMapper = map_uncached
) -> list[CourseText]:
    """Return one record for each of `courses`. A caching `map_items` must be keyed by `lexicon`."""
    items = [(course.title, "\n".join(course.content)) for course in courses]
    return map_items(partial(_parse_batch, lexicon), items)


def _parse_batch(lexicon: Lexicon, batch: Sequence[tuple[str, str]]) -> list[CourseText]:
    parts = [split_assumed_text(description) for _, description in batch]
    descriptions = [normalize_text(each.taught) for each in parts]
    titles = [
        parse_course_title(title, description, lexicon)
        for (title, _), description in zip(batch, descriptions, strict=True)
    ]
    title_vectors = embed_texts([title.content for title in titles])
    vectors = l2_normalize(TITLE_WEIGHT * title_vectors + embed_texts(descriptions))
    return [
        CourseText(title, taught, assumed, vector)
        for title, (taught, assumed), vector in zip(titles, parts, vectors, strict=True)
    ]
