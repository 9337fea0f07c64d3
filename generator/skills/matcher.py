"""Finds the skills in a text: whole words only, leftmost and longest match first."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import astuple

from syllabridge.records.skills import Mention
from syllabridge.skills.disambiguation import (
    Context,
    are_adjacent_items,
    classify_context,
    is_product_name,
)
from syllabridge.skills.forms import Ambiguity, CompiledForms, Form
from syllabridge.skills.phrases import PhraseMatcher
from syllabridge.text.normalization import normalize_text

CONTEXT_RADIUS = 300  # characters on either side of a match
MIN_SUPPORT = 1  # the `compute_support` score at which nearby skills confirm a sense


class _AmbiguousMatch(Struct, frozen=True, gc=False):
    start: int
    end: int
    forms: tuple[Form, ...]


class _Neighborhood(Struct, frozen=True, gc=False):
    """The other matches around an ambiguous match."""

    nearby_skills: set[int]  # unambiguous, within CONTEXT_RADIUS
    adjacent_skills: set[int]  # unambiguous, in an adjacent list item
    adjacent_forms: list[Form]  # the possible senses of ambiguous adjacent list items


class Matcher:
    """Build one with `Matcher(compile_forms(vocabulary))`."""

    def __init__(self, compiled: CompiledForms, base: Matcher | None = None) -> None:
        """`base` is the matcher of a vocabulary that this one extends. Its automaton is reused."""
        self._compiled: CompiledForms = compiled
        forms, inherited = compiled.forms_by_phrase, base._compiled.forms_by_phrase if base else {}
        added = [phrase for phrase in forms if phrase not in inherited]
        self._phrases: PhraseMatcher = PhraseMatcher(added, base._phrases if base else None)
        self._senses = [forms[phrase] for phrase in (*inherited, *added)]

    def build_automaton(self) -> None:
        self._phrases.build_automaton()

    def find_mentions(self, text: str) -> list[Mention]:
        """Return the mentions in `text`, in order. An ambiguous form counts only in context."""
        return self._select_mentions(text, self._phrases.find_matches(normalize_text(text)))

    def find_all_mentions(
        self, texts: Sequence[str], normalized_texts: Iterable[str] | None = None
    ) -> list[list[Mention]]:
        """Return `find_mentions` of each of `texts`. `normalized_texts` saves normalizing them.

        All are searched first, which is twice as fast: the automaton stays in the CPU's cache.
        """
        matches = list(
            map(self._phrases.find_matches, normalized_texts or map(normalize_text, texts))
        )
        return list(map(self._select_mentions, texts, matches, strict=True))

    def _select_mentions(self, text: str, matches: list[tuple[int, int, int]]) -> list[Mention]:
        mentions: list[Mention] = []
        ambiguous: list[_AmbiguousMatch] = []
        previous_end, certain, acronym = 0, Ambiguity.NONE, Ambiguity.ACRONYM
        longest_first = sorted([(start, -end, index) for index, start, end in matches])
        for start, negated_end, phrase_index in longest_first:
            end = -negated_end
            if start < previous_end or "\n" in text[start:end]:
                continue
            previous_end = end
            forms = self._senses[phrase_index]
            for form in forms:
                if form.ambiguity is certain or (
                    form.ambiguity is acronym and _matches_spelling(text, end, form)
                ):
                    mentions.append(Mention(form.skill, start - (form.spelling[0] == "."), end))
                    break
            else:
                if forms:
                    ambiguous.append(_AmbiguousMatch(start, end, forms))
        if not ambiguous:
            return mentions
        resolved = self._resolve_matches(text, mentions, ambiguous)
        return sorted([*mentions, *resolved], key=lambda mention: mention.start)

    def conflicts_with_phrase(self, phrase: str) -> bool:
        """Return whether `phrase` is a known form, or would hide one by being the longer match."""
        return any(
            end - start == len(phrase)
            or any(form.ambiguity is Ambiguity.NONE for form in self._senses[phrase_index])
            for phrase_index, start, end in self._phrases.find_matches(phrase)
        )

    def compute_support(self, skill: int, other_skills: set[int]) -> float:
        """Score `other_skills`: 1 for each related to `skill`, 0.5 for each other in its field."""
        related, fields = self._compiled.related_skills, self._compiled.skill_fields
        is_unrelated, field, support = related[skill].isdisjoint, fields[skill], 0.0
        for other in other_skills:
            if not is_unrelated(related[other]):
                support += 1
            elif field and fields[other] == field:
                support += 0.5
        return support

    def _resolve_matches(
        self, text: str, mentions: Sequence[Mention], ambiguous: Sequence[_AmbiguousMatch]
    ) -> Iterator[Mention]:
        """Yield a mention for each `ambiguous` match that has a plausible sense."""
        starts = [mention.start for mention in mentions]
        for index, match in enumerate(ambiguous):
            start, end = match.start, match.end
            first = bisect_left(starts, start - CONTEXT_RADIUS)
            last = bisect_left(starts, end + CONTEXT_RADIUS)
            following = bisect_left(starts, start)
            neighborhood = _Neighborhood(
                nearby_skills={mention.skill for mention in mentions[first:last]},
                adjacent_skills={
                    mention.skill
                    for mention in mentions[max(0, following - 1) : following + 1]
                    if are_adjacent_items(text, start, end, mention.start, mention.end)
                },
                adjacent_forms=[
                    form
                    for other in ambiguous[max(0, index - 1) : index + 2]
                    if other is not match
                    and are_adjacent_items(text, start, end, other.start, other.end)
                    for form in other.forms
                    if form.ambiguity is Ambiguity.COMMON_WORD
                    or _matches_spelling(text, other.end, form)
                ],
            )
            if form := self._select_sense(text, match, neighborhood):
                yield Mention(form.skill, start, end)

    def _select_sense(
        self, text: str, match: _AmbiguousMatch, neighborhood: _Neighborhood
    ) -> Form | None:
        """Return the plausible form of `match` that has the most support, or None."""
        start, end, forms = astuple(match)
        nearby_skills, adjacent_skills, adjacent_forms = astuple(neighborhood)
        tools = self._compiled.tool_skills
        is_next_to_tool = not tools.isdisjoint(adjacent_skills)
        list_skills = adjacent_skills | {form.skill for form in adjacent_forms}
        best_score, best_form = -1.0, None
        for form in forms:
            support = self.compute_support(form.skill, nearby_skills)
            list_support = self.compute_support(form.skill, list_skills) if list_skills else 0
            is_exact = _matches_spelling(text, end, form)
            if form.ambiguity is Ambiguity.PRODUCT_NAME and is_exact:
                in_list = bool(adjacent_skills) or any(
                    other.ambiguity is Ambiguity.PRODUCT_NAME for other in adjacent_forms
                )
                is_plausible = is_product_name(
                    text, start, end, in_list=in_list, has_support=support >= MIN_SUPPORT
                )
            elif form.ambiguity is Ambiguity.COMMON_WORD and (
                is_exact or not form.spelling.isupper()
            ):
                is_plausible = support >= MIN_SUPPORT or list_support > 0
                if not is_plausible and (len(forms) == 1 or support):
                    context = classify_context(text, start, end)
                    is_plausible = (
                        context is Context.SUBJECT
                        or (context is Context.WHOLE_LINE and bool(support or not nearby_skills))
                        or (form.skill in tools and is_next_to_tool)
                    )
            else:  # a name or an acronym in the wrong case: "sql, excel and sap"
                is_plausible = len(form.spelling) > 2 and (list_support > 0 or is_next_to_tool)
            if is_plausible and support + list_support > best_score:
                best_score, best_form = support + list_support, form
        return best_form


def _matches_spelling(text: str, end: int, form: Form) -> bool:
    """Return whether `text[:end]` ends with `form.spelling`. Case is ignored only after a dot."""
    if form.spelling[0] == ".":
        return text[max(0, end - len(form.spelling)) : end].lower() == form.spelling.lower()
    return text.endswith(form.spelling, 0, end)
