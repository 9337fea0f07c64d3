from syllabridge.diagnostics import Problems, SourceLocation
from syllabridge.records.catalog import Action, Override, SkillEntry
from syllabridge.skills.forms import compile_forms
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import assemble_vocabulary

SOURCE_LOCATION = SourceLocation("skills.csv", 2)


def build_vocabulary(*college_rows, overrides=(), built_in=True):
    problems = Problems()
    entries = [SkillEntry(**entry, source_location=SOURCE_LOCATION) for entry in college_rows]
    return assemble_vocabulary(entries, overrides, problems, built_in=built_in), problems


def find_skill_names(vocabulary, text):
    mentions = Matcher(compile_forms(vocabulary)).find_mentions(text)
    return [vocabulary.skills[mention.skill].name for mention in mentions]


def test_college_entries_extend_and_override_built_in_entries():
    vocabulary, _ = build_vocabulary(
        {"name": "python", "aliases": ("snake scripting",)},
        {"name": "Ledger work", "aliases": ("bookkeeping",), "broader": ("Accounting",)},
    )
    assert find_skill_names(vocabulary, "snake scripting and bookkeeping") == [
        "python",
        "Ledger work",
    ]
    assert vocabulary.skills[vocabulary.find_skill("Python")].broader
    assert vocabulary.skills[vocabulary.find_skill("Ledger work")].field == "Accounting"


def test_replaced_vocabulary_requires_context_for_short_names():
    vocabulary, _ = build_vocabulary({"name": "R"}, {"name": "Go"}, {"name": "SQL"}, built_in=False)
    assert find_skill_names(vocabulary, "Go to Building R with Python.") == []
    assert find_skill_names(vocabulary, "Use SQL, R and Go.") == ["SQL", "R", "Go"]


def test_blocked_skill_is_not_matched():
    vocabulary, _ = build_vocabulary(
        overrides=[Override(Action.BLOCK_SKILL, skill="machine learning")]
    )
    assert find_skill_names(vocabulary, "machine learning in SQL") == ["SQL"]


def test_unknown_skill_name_warns_with_a_suggestion():
    _, problems = build_vocabulary({"name": "Cider", "requires": ("Chemstry",)})
    assert "Did you mean Chemistry?" in str(problems.warnings[0])


def test_cycle_of_broader_links_is_broken():
    vocabulary, problems = build_vocabulary(
        {"name": "Hives", "broader": ("Bees",)},
        {"name": "Bees", "broader": ("Hives",)},
        built_in=False,
    )
    assert sum(len(skill.broader) for skill in vocabulary.skills) == 1
    assert len(problems.warnings) == 1
