"""The strings table rewords or translates the site's own text, and nothing else."""

import csv
import io
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from playwright.sync_api import expect

import syllabridge
from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.readers import open_catalog
from syllabridge.records.strings import StringEntry, normalize_key
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.site import write_site
from syllabridge.site.strings import check_strings, list_strings
from syllabridge.site.strings.translator import Translator
from syllabridge.site.templating import make_environment

FULL_WIDTH = {code: code + 0xFEE0 for code in (*range(65, 91), *range(97, 123))}
TEXT_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "label")


def pseudo_translate(text):
    """Replace each ASCII letter outside the placeholders with its full-width form."""
    return re.sub(
        r"(\{.*?\})|[^{]+", lambda match: match[1] or match[0].translate(FULL_WIDTH), text
    )


def make_entries(replacements):
    location = SourceLocation("strings.csv")
    return tuple(StringEntry(normalize_key(k), v, location) for k, v in replacements.items())


class TextCollector(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = set()

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            is_message = name.startswith("data-") and " " in (value or "")
            if name in TEXT_ATTRIBUTES or (is_message and "department" not in name):
                self.texts.add(value)

    def handle_data(self, data):
        if self.lasttag != "script":
            self.texts.add(data)


@pytest.fixture(scope="module")
def guide(starter):
    return starter.guide()


@pytest.fixture(scope="module")
def translated_site(guide, tmp_path_factory):
    replacements = {text: pseudo_translate(text) for text in list_strings(STARTER_DIRECTORY)}
    directory = tmp_path_factory.mktemp("translated")
    write_site(
        replace(guide, strings=make_entries(replacements | {"language": "ar"})),
        directory,
        catalog_directory=STARTER_DIRECTORY,
        problems=Problems(),
        base_url="https://example.edu/",
    )
    return directory


def list_catalog_texts(guide):
    """Return the names and prose that come from tables, profiles and the vocabulary."""
    jobs = [advice.job for advice in guide.jobs]
    records = [
        *(guide.settings, *guide.settings.links, *guide.courses, *guide.skills, *guide.programs),
        *(course.requirement for course in guide.courses),
        *(group for program in guide.programs for group in program.groups),
        *(*jobs, *(job.career for job in jobs)),
        *(each for advice in guide.jobs for each in (*advice.credentials, *advice.recommendations)),
        *(
            each
            for advice in guide.jobs
            if advice.outlook
            for each in (advice.outlook, advice.outlook.local)
        ),
    ]
    fields = (
        "name title titles aliases description text codes departments field degree license footer "
        "label credential note source place education period"
    )
    values = [getattr(record, field, "") for record in records for field in fields.split()]
    texts = [text for value in values for text in (value if type(value) is tuple else [value])]
    return {" ".join(text.split()) for text in texts if type(text) is str}


def test_pseudo_translation_leaves_only_catalog_text(guide, translated_site):
    collector = TextCollector()
    for path in translated_site.rglob("*.html"):
        collector.feed(path.read_text(encoding="utf-8"))
    catalog_texts = list_catalog_texts(guide)
    corpus = "\n".join(catalog_texts).casefold()
    phrases = {
        " ".join(phrase.split()).strip(".,:;()…› ")
        for text in collector.texts
        for phrase in re.split(r"[Ａ-ｚ“”·…]|, |; |\{\w+\}|https://\S*", text)
    }
    untranslated = {
        phrase
        for phrase in phrases
        if re.search("[a-z]{2}", phrase)
        and re.sub(r"^[A-Z]+ \d+\w? ", "", phrase).casefold() not in corpus
    }
    assert len(phrases) > 1000
    assert not untranslated, "\n".join(sorted(untranslated))


def test_language_and_direction_are_on_every_page_and_embed(translated_site):
    for path in translated_site.rglob("*.html"):
        assert ' lang="ar" dir="rtl"' in path.read_text(encoding="utf-8")[:80], path


def test_scripts_show_translated_text(translated_site, host, page):
    url = host(translated_site)
    page.goto(f"{url}search/?q=zzqqxx")
    expect(page.locator("main")).to_contain_text(f"{pseudo_translate('No results for')} “zzqqxx”")
    page.goto(f"{url}jobs/data-analyst/")
    expect(page.locator("#courses .filters")).to_contain_text(pseudo_translate("Showing"))
    expect(page.locator("#filter-level")).not_to_contain_text(re.compile("[a-z]"))


@pytest.fixture
def render_template(guide, tmp_path):
    """A function that renders `source` as a college's own template under `replacements`."""

    def render_source(source, replacements, name="own.html", **variables):
        (tmp_path / "templates").mkdir(exist_ok=True)
        (tmp_path / "templates" / name).write_text(source, encoding="utf-8")
        translator = Translator(replace(guide, strings=make_entries(replacements)))
        return make_environment(tmp_path, {}, translator).get_template(name).render(variables)

    return render_source


def test_replacement_reorders_placeholders_and_stays_text(render_template):
    source = '<p title="Call us">Ask <a href="/x">{{ office }}</a> about {{ job.name }}.</p>'
    replacements = {
        "Ask {link}{office}{/link} about {job}.": "{job}: <i>{{ 7*7 }} {link}{office}{/link}",
        "Call us": '" onclick="{% x %}\\',
    }
    assert render_template(source, replacements, office="A&B", job={"name": "Call us"}) == (
        '<p title="&#34; onclick=&#34;{% x %}\\">'
        'Call us: &lt;i&gt;{{ 7*7 }} <a href="/x">A&amp;B</a></p>'
    )


def test_catalog_text_is_not_rewritten(render_template):
    replacements = {
        "Search": "Buscar",
        "{first} and {last}": "{first} y {last}",
        "teaches {skills}, which the job calls for": "enseña {skills}",
    }
    source, page = "{{ page.title }}", {"title": "Search"}
    assert render_template(source, replacements, "search.html", page=page) == "Buscar"
    assert render_template(source, replacements, "skill.html", page=page) == "Search"
    step = {
        "reason": "Teaches Python and Farm animal anatomy and physiology, which the job calls for."
    }
    assert render_template("{{ step.reason }}", replacements, step=step) == (
        "Enseña Python y Farm animal anatomy and physiology."
    )


@pytest.mark.parametrize(
    ("original", "replacement", "expected"),
    [
        ("Browse jbos", "Empleos", "Did you mean “Browse jobs”?"),
        ("{count} courses", "{cuont} cursos", "Did you mean {count}?"),
        ("Browse jobs", "{count} empleos", "It has none."),
        ("Or look at {link}related jobs{/link}.", "{link}Otros", "then {/link} once"),
        ("", "Empleos", "it has no original"),
        ("Language", "Spanish", "is not a language code"),
        ("Search", "Busca", "strings.csv, row 2 already replaces"),
    ],
)
def test_invalid_row_is_reported(make_catalog, original, replacement, expected):
    rows = [("Search", "Buscar"), (original, replacement)]
    directory = make_catalog(strings=[{"original": a, "replacement": b} for a, b in rows])
    problems = Problems()
    check_strings(open_catalog(directory).read_strings(problems), directory, problems)
    [warning] = map(str, problems.warnings)
    assert warning.startswith("strings.csv, row 3: ")
    assert expected in warning


def test_printed_table_is_read_back_whole(run_cli, make_catalog):
    rows = list(csv.DictReader(io.StringIO(run_cli("strings").stdout.removeprefix("\ufeff"))))
    directory = make_catalog(strings=[row | {"replacement": row["original"]} for row in rows[1:]])
    problems = Problems()
    entries = open_catalog(directory).read_strings(problems)
    check_strings(entries, directory, problems)
    assert not problems.warnings
    assert len(entries) == len(rows) - 1 > 500


def test_rebuild_applies_an_edited_table(make_catalog, tmp_path):
    courses = [{"code": "CS 101", "title": "Python", "description": "Programming in Python."}]
    settings, skills = "vocabulary: replace\nbuilt_in_careers: false", [{"name": "Python"}]
    for heading in ("Acerca del curso", "Sobre el curso"):
        strings = [{"original": "About this course", "replacement": heading}]
        catalog = make_catalog(settings=settings, courses=courses, skills=skills, strings=strings)
        syllabridge.build(catalog, tmp_path / "public")
        path = tmp_path / "public" / "courses" / "cs-101" / "index.html"
        assert f"<h2>{heading}</h2>" in path.read_text(encoding="utf-8")


def test_color_setting_has_two_spellings(make_catalog):
    for name in ("color", "colour"):
        assert open_catalog(make_catalog(settings=f"{name}: #7a1f2b")).settings.colour == "#7a1f2b"
    with pytest.raises(UserError, match="yaml: color and colour are the same setting"):
        open_catalog(make_catalog(settings="color: #7a1f2b\ncolour: #000"))
