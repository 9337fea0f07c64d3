"""The layout of the layered graph diagrams: a job's paths and a skill's prerequisite map.

Each column of nodes is an HTML list with rows of equal height, so its text wraps and scales. The
edges between two columns are an SVG of 10 by 200 units, stretched to the size of the lists.
"""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from syllabridge.records.advice import Advice
from syllabridge.records.skills import Origin
from syllabridge.site.cards import CourseCard, JobCard, SkillCard
from syllabridge.site.context import Site

MAX_PATH_COURSES, MAX_PATH_SKILLS = 6, 7
MAX_MAP_ROWS = 7


@cache
def _draw_edge(source_row: int, source_count: int, target_row: int, target_count: int) -> str:
    """Return SVG path data between rows of two columns with the given row counts."""
    source_y = round((2 * source_row + 1) * 100 / source_count)
    target_y = round((2 * target_row + 1) * 100 / target_count)
    return f"M0 {source_y}C5 {source_y} 5 {target_y} 10 {target_y}"


def _compute_barycenter(node: int, neighbors_by_row: Iterable[list[int]]) -> float:
    """Return the mean of the rows adjacent to `node`. Sorting by it reduces edge crossings."""
    rows = [row for row, neighbors in enumerate(neighbors_by_row) if node in neighbors]
    return sum(rows) / len(rows)


class PathEnd(Struct, frozen=True):
    """A course in the diagram of a job's paths."""

    course: CourseCard
    through: tuple[str, ...]
    """The text equivalent of its edges."""
    wires: str
    """SVG path data for the edges from the skills that it teaches directly."""
    indirect_wires: str
    """The same, for skills that it reaches through a broader, narrower or prerequisite skill."""


class Paths(Struct, frozen=True):
    """The diagram of the paths from a job through skills to its top courses."""

    job: JobCard
    wires: str
    """SVG path data for the edges from the job to the skills."""
    skills: tuple[SkillCard, ...]
    ends: tuple[PathEnd, ...]

    @property
    def indirect(self) -> bool:
        """Whether any edge is indirect."""
        return any(end.indirect_wires for end in self.ends)


def build_job_paths(site: Site, job: JobCard, advice: Advice) -> Paths | None:
    """Draw each course's first reason, and its second while `MAX_PATH_SKILLS` allows."""
    recommendations = [item for item in advice.recommendations if item.reasons][:MAX_PATH_COURSES]
    if not recommendations:
        return None
    skills_by_row = [
        list(dict.fromkeys(reason.demand.skill for reason in recommendation.reasons[:2]))
        for recommendation in recommendations
    ]
    candidates = (row[rank] for rank in range(2) for row in skills_by_row if rank < len(row))
    skills = list(dict.fromkeys(candidates))[:MAX_PATH_SKILLS]
    skills.sort(key=lambda skill: _compute_barycenter(skill, skills_by_row))

    cards, ends = site.cards, []
    for row, recommendation in enumerate(recommendations):
        direct_skills = {
            reason.demand.skill for reason in recommendation.reasons if reason.relation == "same"
        }
        direct_edges, indirect_edges, labels = "", "", []
        for skill in filter(skills.__contains__, skills_by_row[row]):
            edge = _draw_edge(skills.index(skill), len(skills), row, len(recommendations))
            if skill in direct_skills:
                direct_edges += edge
                labels.append(cards.skills[skill].name)
            else:
                indirect_edges += edge
                labels.append(f"a skill related to {cards.skills[skill].name}")
        course = cards.courses[recommendation.course]
        ends.append(PathEnd(course, tuple(labels), direct_edges, indirect_edges))
    job_edges = "".join(_draw_edge(0, 1, row, len(skills)) for row in range(len(skills)))
    return Paths(job, job_edges, tuple([cards.skills[skill] for skill in skills]), tuple(ends))


class MapBox(Struct, frozen=True):
    """A skill in a prerequisite map."""

    skill: SkillCard
    note: str = ""
    """The text equivalent of its edges."""


class MapColumn(Struct, frozen=True):
    """One layer of a prerequisite map."""

    heading: str
    boxes: tuple[MapBox, ...]
    wires: str = ""
    """SVG path data for the edges to the next column."""
    inferred_wires: str = ""
    """The same, for inferred prerequisites."""
    current: bool = False
    """Whether it contains the skill that the map is about."""
    left_out: int = 0
    """The number of skills omitted from this column."""


def build_prerequisite_map(site: Site, skill: int) -> tuple[MapColumn, ...]:
    """Return two layers before `skill` and one after it, or () if it has no neighbors."""
    concepts, cards = site.guide.concepts, site.cards.skills

    def get_prerequisites(target: int) -> list[int]:
        return [prerequisite.skill for prerequisite in concepts[target].prerequisites]

    all_direct = get_prerequisites(skill)
    direct = all_direct[:MAX_MAP_ROWS]
    prerequisites_by_row = list(map(get_prerequisites, direct))
    all_indirect = [
        node
        for node in dict.fromkeys(node for row in prerequisites_by_row for node in row)
        if node not in all_direct
    ]
    indirect = all_indirect[:MAX_MAP_ROWS]
    indirect.sort(key=lambda node: _compute_barycenter(node, prerequisites_by_row))
    all_dependents = [node for node in site.reverse_index.dependents[skill] if cards[node].url]
    all_dependents.sort(key=lambda node: -len(site.reverse_index.jobs_by_skill[node]))
    dependents = all_dependents[:MAX_MAP_ROWS]
    if not direct and not dependents:
        return ()

    def build_column(heading: str, nodes: list[int], targets: list[int], total: int) -> MapColumn:
        stated_edges, inferred_edges = "", ""
        target_names: dict[int, list[str]] = {node: [] for node in nodes}
        for target_row, target in enumerate(targets):
            for prerequisite in concepts[target].prerequisites:
                if prerequisite.skill in nodes:
                    source_row = nodes.index(prerequisite.skill)
                    edge = _draw_edge(source_row, len(nodes), target_row, len(targets))
                    if prerequisite.origin is Origin.INFERRED:
                        inferred_edges += edge
                    else:
                        stated_edges += edge
                    target_names[prerequisite.skill].append(cards[target].name)
        boxes = tuple(
            MapBox(cards[node], f"for {', '.join(names)}" if nodes is indirect else "")
            for node, names in target_names.items()
        )
        omitted_count = total - len(nodes)
        return MapColumn(
            heading, boxes, stated_edges, inferred_edges, nodes == [skill], omitted_count
        )

    columns = (
        build_column("Before that", indirect, direct, len(all_indirect)),
        build_column("Learn first", direct, [skill], len(all_direct)),
        build_column("This skill", [skill], dependents, 1),
        build_column("Leads to", dependents, [], len(all_dependents)),
    )
    return tuple(column for column in columns if column.boxes)
