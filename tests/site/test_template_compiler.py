"""Compiled templates give the same output as in Jinja's own environment."""

import pytest
from jinja2 import Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from syllabridge.site.template_compiler import FastEnvironment
from syllabridge.site.templating import make_environment

VALUES = ["", "plain", *"&<>'\"", "a <b>", Markup("<b>&amp;</b>"), None, 1.5, ["<"], {"key": "<"}]


@pytest.mark.parametrize(
    "source",
    [
        "{{ value }}|{{ value|e|e }}|{{ value ~ '<' }}|{{ value.key|default('none') }}",
        "{% set text %}{{ value }}{% endset %}{{ text }}",
        "{% filter upper %}{{ value }}{% endfilter %}",
        "{% autoescape false %}{{ value }}{% endautoescape %}",
        "{% autoescape value is string %}{{ value }}{% endautoescape %}",
        "{% macro m(a, b='<') %}{{ a }}{{ b }}{{ caller() }}{% endmacro %}"
        "{% call m(value) %}{{ value }}{% endcall %}",
    ],
)
def test_output_equals_that_of_jinja(source):
    actual, expected = (
        environment_type(autoescape=True, undefined=StrictUndefined).from_string(source)
        for environment_type in (FastEnvironment, Environment)
    )
    for value in VALUES:
        assert actual.render(value=value) == expected.render(value=value)


def test_fragment_filter_binds_default_and_extra_arguments(tmp_path):
    (path := tmp_path / "templates/fragments/cards.html").parent.mkdir(parents=True)
    path.write_text(
        "{% macro wrap(text, end='!') %}<i>{{ text }}{{ end }}</i>{% endmacro %}"
        "{% macro rest(first) %}{{ varargs|length }}{% endmacro %}"
    )
    source = "{{ '<'|wrap }}{{ '<'|wrap('?') }}{{ 1|rest }}{{ 1|rest(2, 3) }}"
    assert make_environment(tmp_path, {}).from_string(source).render() == (
        "<i>&lt;!</i><i>&lt;?</i>02"
    )


def test_theme_can_pass_a_dict_to_a_packaged_macro(tmp_path):
    source = "{% from 'fragments/cards.html' import job_link %}{{ job_link(job, '../') }}"
    template = make_environment(tmp_path, {}).from_string(source)
    assert template.render(job={"url": "a/", "name": "A&B"}) == '<a href="../a/">A&amp;B</a>'
    with pytest.raises(UndefinedError, match="name"):
        template.render(job={"url": "a/"})
