import graphlib
from collections import Counter, defaultdict
from pathlib import Path

import pytest
import yaml

from syllabridge.skills import vocabulary
from syllabridge.skills.vocabulary import load_built_in_entries
from syllabridge.text.normalization import normalize_name, normalize_text

ENTRIES = load_built_in_entries()
NAMES = {entry.name for entry in ENTRIES}


def test_vocabulary_covers_many_fields():
    assert len(ENTRIES) >= 4000
    assert len({entry.field for entry in ENTRIES}) >= 30
    assert [entry.name for entry in ENTRIES if not entry.description] == []


def test_every_file_is_marked_model_written():
    files = list(Path(vocabulary.__file__).with_name("fields").glob("*.yaml"))
    origins = {yaml.load(path.read_bytes(), yaml.CBaseLoader)["origin"] for path in files}
    assert origins == {"model-written"}


def test_names_are_unique():
    counts = Counter(normalize_name(entry.name) for entry in ENTRIES)
    assert [key for key, count in counts.items() if count > 1] == []


def test_only_in_context_forms_have_several_senses():
    names_by_form = defaultdict(set)
    for entry in ENTRIES:
        ambiguous = {normalize_text(form) for form in entry.in_context}
        for form in {normalize_text(form) for form in (entry.name, *entry.aliases)} - ambiguous:
            names_by_form[form].add(entry.name)
    assert {form: names for form, names in names_by_form.items() if len(names) > 1} == {}


@pytest.mark.parametrize("relation", ["broader", "requires"])
def test_links_resolve_and_are_acyclic(relation):
    links = {entry.name: getattr(entry, relation) for entry in ENTRIES}
    assert {name for names in links.values() for name in names} - NAMES == set()
    assert len(list(graphlib.TopologicalSorter(links).static_order())) == len(ENTRIES)


def test_in_context_form_matches_the_case_of_its_name():
    """A second spelling would count as a second sense, and hide the subject even as a title."""
    mismatched = [
        entry.name
        for entry in ENTRIES
        for form in entry.in_context
        if entry.kind != "tool" and form != entry.name and form.casefold() == entry.name.casefold()
    ]
    assert mismatched == []
