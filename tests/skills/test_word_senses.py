"""Ambiguous words, and skills that are similar but distinct."""

import pytest

from syllabridge.diagnostics import Problems
from syllabridge.skills.forms import compile_forms
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import assemble_vocabulary


@pytest.fixture(scope="module")
def vocabulary():
    return assemble_vocabulary([], [], Problems())


@pytest.fixture(scope="module")
def find_skill_names(vocabulary):
    matcher = Matcher(compile_forms(vocabulary))
    return lambda text: {
        vocabulary.skills[mention.skill].name for mention in matcher.find_mentions(text)
    }


@pytest.mark.parametrize(
    ("text", "unexpected"),
    [
        ("The economics of medical care delivery.", "Patient care"),
        ("Immigrants negotiating identity.", "Negotiation"),
        ("Experience in sourcing and recruiting.", "Strategic sourcing"),
        ("Summarise large data sets in Excel.", "Big data"),
        ("Experience in architecture.", "Architectural design"),
        ("Air quality control and water quality management.", "Quality control"),
        ("Tune control loops in C++ and Python.", "Loops"),
        ("The Spanish Civil War.", "Spanish"),
        ("Log repairs in the CMMS.", "Coordinate measuring machines"),
        ("Pressure washing of decks.", "Graffiti removal"),
    ],
)
def test_other_word_sense_is_not_matched(find_skill_names, vocabulary, text, unexpected):
    assert unexpected in vocabulary.names
    assert unexpected not in find_skill_names(text)


@pytest.mark.parametrize(
    ("posting", "course", "skill"),
    [
        ("Prepare cost estimates.", "Construction Estimating", "Cost estimating"),
        ("Drive process improvement.", "Continuous Improvement", "Continuous improvement"),
        ("Holds ServSafe.", "Issues in Food Safety", "Food safety"),
        ("Knows the penal code.", "Criminal Law", "Criminal law"),
        ("Strong negotiating skills.", "Negotiations", "Negotiation"),
        ("Use algebra daily.", "Algebra", "Algebra"),
    ],
)
def test_posting_and_course_wordings_match_the_same_skill(find_skill_names, posting, course, skill):
    assert find_skill_names(posting) == find_skill_names(course) == {skill}


@pytest.mark.parametrize("skill", ["Patient care", "Vital signs", "Infection control"])
def test_general_health_skills_are_not_under_nursing(vocabulary, skill):
    ancestors = vocabulary.ancestors[vocabulary.find_skill(skill)]
    assert vocabulary.find_skill("Health care practice") in ancestors
    assert vocabulary.find_skill("Nursing") not in ancestors
