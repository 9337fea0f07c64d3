"""Compiles a vocabulary into the surface forms by which the matcher recognizes its skills."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from msgspec import Struct

from syllabridge.records.catalog import SkillEntry
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_text, pluralize, singularize
lazy from syllabridge.text.embeddings import encode_word

_BRITISH_SPELLINGS = [
    (re.compile(american), british)
    for american, british in [
        (r"(?<=\w\w[iy])z(?=e|ing|ation)", "s"),
        (r"(?<=model|label)(?=ing)|(?<=counsel)(?=ing|or)", "l"),
        (r"(?<=\blabo)(?=r\b)|(?<=\bcolo)(?=r\b)|(?<=behavio)(?=r)", "u"),
        (r"(?<=\bfib)er\b|(?<=\bcent)er\b|(?<=\btheat)er\b", "re"),
    ]
]


class Ambiguity(IntEnum):
    """How much context a surface form needs before it counts as a mention."""

    NONE = 0  # always denotes the skill
    ACRONYM = 1  # unambiguous in uppercase
    PRODUCT_NAME = 2  # a name that is also a word or a letter: Go, Excel, R
    COMMON_WORD = 3  # has other senses, so it needs related skills nearby


class Form(Struct, frozen=True, gc=False):
    """One sense of a phrase."""

    skill: int
    ambiguity: Ambiguity
    spelling: str  # in its original case, for case-sensitive comparison


@dataclass(frozen=True, slots=True)
class CompiledForms:
    """The plain data that a `Matcher` is built from. It is slow to compute, so it is cached."""

    # The senses of each normalized phrase. A phrase with none only suppresses shorter matches.
    forms_by_phrase: dict[str, tuple[Form, ...]]
    skill_fields: tuple[str, ...]  # by skill index; empty for a transferable skill
    tool_skills: frozenset[int]
    # By skill index: the skill, its ancestors and its prerequisites, except top-level ones.
    related_skills: tuple[frozenset[int], ...]


def compile_forms(vocabulary: Vocabulary) -> CompiledForms:
    skills = vocabulary.skills
    related_skills = (
        {index, *(other for other in (*ancestors, *skill.requires) if skills[other].broader)}
        for index, (skill, ancestors) in enumerate(zip(skills, vocabulary.ancestors, strict=True))
    )
    return CompiledForms(
        forms_by_phrase=_index_forms(vocabulary),
        skill_fields=tuple("" if skill.kind == "transferable" else skill.field for skill in skills),
        tool_skills=frozenset(index for index, skill in enumerate(skills) if skill.kind == "tool"),
        related_skills=tuple(map(frozenset, related_skills)),
    )


def inflect_phrase(phrase: str) -> set[str]:
    """Return `phrase` with its singular and plural forms."""
    prefix, space, last_word = phrase.rpartition(" ")
    if not last_word:
        return set()
    singular = singularize(last_word)
    return {phrase, prefix + space + singular, prefix + space + pluralize(singular)}


def _index_forms(vocabulary: Vocabulary) -> dict[str, tuple[Form, ...]]:
    """Map phrases to their senses. Precedence: listed forms, exceptions, derived variants."""
    entries = vocabulary.entries
    listed: dict[str, list[Form]] = {}
    derived: dict[str, list[Form]] = {}
    # The college's entries come first, so they take precedence where a built-in form is the same.
    for skill in sorted(range(len(entries)), key=lambda i: entries[i].source_location is None):
        for phrase, form, variants in _list_forms(skill, entries[skill]):
            listed.setdefault(phrase, []).append(form)
            for variant, variant_form in variants:
                derived.setdefault(variant, []).append(variant_form)
    exceptions = (*vocabulary.blocked, *(text for entry in entries for text in entry.exceptions))
    excluded: dict[str, list[Form]] = {
        phrase: [] for text in exceptions for phrase in inflect_phrase(normalize_text(text).strip())
    }
    senses = derived | excluded | listed
    return {phrase: tuple(dict.fromkeys(forms)) for phrase, forms in senses.items() if phrase}


@lru_cache(maxsize=2**13)  # a vocabulary is compiled again once skills have been mined
def _list_forms(skill: int, entry: SkillEntry) -> list[tuple[str, Form, list[tuple[str, Form]]]]:
    """Return the phrase, the form and the variants of each spelling that `entry` lists."""
    forms = []
    for spelling in dict.fromkeys((entry.name, *entry.aliases, *entry.in_context)):
        phrase = normalize_text(spelling).strip()
        form = Form(skill, _classify_ambiguity(spelling, phrase, entry), spelling)
        forms.append((phrase, form, list(_generate_variants(phrase, form, entry))))
    return forms


def _classify_ambiguity(spelling: str, phrase: str, entry: SkillEntry) -> Ambiguity:
    """Classify `spelling`, whose normalized text is `phrase`."""
    if any(spelling.casefold() == form.casefold() for form in entry.in_context):
        is_name = (entry.kind == "tool" or len(phrase) == 1) and not spelling.islower()
        return Ambiguity.PRODUCT_NAME if is_name else Ambiguity.COMMON_WORD
    is_acronym = spelling.isupper() and " " not in spelling and len(phrase) <= 6
    resembles_word = len(phrase) < 3 or (phrase.isalpha() and re.search("[aeiou]", phrase))
    if (is_acronym and resembles_word and phrase[-1] not in "+#") or spelling[0] == ".":
        return Ambiguity.ACRONYM
    return Ambiguity.NONE


def _generate_variants(phrase: str, form: Form, entry: SkillEntry) -> Iterator[tuple[str, Form]]:
    """Yield the other spellings and the inflections of `phrase`, each with its form."""
    if form.ambiguity is Ambiguity.PRODUCT_NAME or not phrase[-1:].isalpha():
        return
    if form.spelling.isupper() and " " not in phrase:
        ambiguity = max(form.ambiguity, Ambiguity.ACRONYM)
        yield phrase + "s", Form(form.skill, ambiguity, form.spelling + "s")
        return
    variants = {phrase, phrase.replace(" and ", " & "), phrase.replace(" & ", " and ")}
    for american, british in _BRITISH_SPELLINGS:
        if american.search(phrase):
            variants |= {american.sub(british, variant) for variant in variants}
    if "-" in form.spelling or "." in form.spelling:
        joined = normalize_text(re.sub("[-.]", "", form.spelling)).strip()
        if " " in joined or len(encode_word(joined)) > 1:  # "Medi-Cal" is not "medical"
            variants.add(joined)
    if " " in phrase:
        *leading_words, modifier, last_word = phrase.split(" ")
        variants.add(" ".join([*leading_words, singularize(modifier), last_word]))
        for variant in sorted(variants):
            yield from ((inflection, form) for inflection in inflect_phrase(variant))
        return
    yield from ((variant, form) for variant in sorted(variants))
    if singularize(phrase) != phrase:
        # "Contracts" is a subject, but "contract" is often an ordinary word.
        if entry.kind != "tool" or form.spelling.islower():
            yield singularize(phrase), Form(form.skill, Ambiguity.COMMON_WORD, form.spelling)
    elif not phrase.endswith(("s", "ing")):
        yield pluralize(phrase), form
