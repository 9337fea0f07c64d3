"""Applies the strings table to a Jinja environment and to the sentences that Python writes."""

import re
from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context

from syllabridge.algorithms.hashing import hash_record
from syllabridge.records.guide import Guide
from syllabridge.records.strings import LANGUAGE_KEY, PLACEHOLDER, normalize_key
from syllabridge.site import formatting
from syllabridge.site.strings.patterns import (
    CONJUNCTION,
    LIST_PLACEHOLDERS,
    NESTED_GROUPS,
    NUMBER_PLACEHOLDERS,
    PATTERN_GROUPS,
    POSTING_SHARE,
)
from syllabridge.site.strings.rewriting import rewrite_template

_RIGHT_TO_LEFT = re.compile(
    r"(?i)(?:ar|ckb|dv|fa|he|prs|ps|sd|syr|ug|ur|yi)\b(?!-latn|-deva)|\w+-(?:arab|hebr|thaa|adlm)"
)
_NUMBER = r"\d+(?:(?:[.,/]| ?[-–] ?| to | or )\d+)*"
_CATALOG_TITLED_TEMPLATES = ("job.html", "course.html", "skill.html", "program.html")


class Translator:
    """The replacements of `guide.strings`."""

    def __init__(self, guide: Guide) -> None:
        self._replacements = {entry.original: entry.replacement for entry in guide.strings}
        self._language = self._replacements.pop(LANGUAGE_KEY, "")
        self._catalog_names = {skill.name for skill in guide.skills}.union(
            *((course.key, course.label) for course in guide.courses)
        )
        self.names_digest = hash_record(sorted(self._catalog_names))
        """Of the catalog's names, on which the translation of any page can depend."""
        self.translate_text = cache(self._translate_text)

    def install(self, environment: Environment) -> None:
        """Make `environment`, which has loaded no template yet, apply the replacements."""
        rewrite_source = self._rewrite_source

        class StringsExtension(Extension):
            def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
                return rewrite_source(source, name) if name and name.endswith(".html") else source

        @pass_context
        def reword(context: Context, value: object, group: str) -> object:
            if group == "titles" and context.name in _CATALOG_TITLED_TEMPLATES:
                return value
            if type(value) is tuple:
                return tuple(reword(context, item, group) for item in value)
            return self.translate_text(value, group) if type(value) is str else value

        environment.bytecode_cache = None  # its keys are the sources before rewriting
        environment.add_extension(StringsExtension)
        environment.filters.update(
            reword=reword,
            counted=self._format_count,
            of_postings=self._format_posting_share,
            listed=self._format_list,
        )

    def _rewrite_source(self, source: str, name: str) -> str:
        source = rewrite_template(source, self._replacements).source
        if not self._language:
            return source
        direction = ' dir="rtl"' if _RIGHT_TO_LEFT.match(self._language) else ""
        attributes = f' lang="{self._language}"{direction}'
        if name.endswith("-fragment.html"):
            return source.replace("<div>", f"<div{attributes}>", 1)
        return re.sub(r'(<html\b[^>]*?) lang="[^"]*"', rf"\1{attributes}", source, count=1)

    def _format_string(self, pattern: str, **values: str) -> str:
        replacement = self._replacements.get(normalize_key(pattern), pattern)
        return PLACEHOLDER.sub(lambda match: values[match[1]], replacement)

    def _format_count(self, count: float, noun: str, plural: str = "") -> str:
        pattern = f"1 {noun}" if count == 1 else f"{{count}} {plural or noun + 's'}"
        return self._format_string(pattern, count=formatting.format_number(count))

    def _format_posting_share(self, postings: int, out_of: int) -> str:
        count, total = formatting.format_number(postings), self._format_count(out_of, "posting")
        return self._format_string(POSTING_SHARE, count=count, postings=total)

    def _format_list(self, words: Iterable[str], last: str = "and") -> str:
        *leading, final = list(words) or [""]
        if not leading or last != "and":
            return formatting.format_list([*leading, final], last)
        return self._format_string(CONJUNCTION, first=", ".join(leading), last=final)

    def _translate_text(self, text: str, group_name: str) -> str:
        """Replace each part of `text` that matches a pattern of the group `group_name`."""
        patterns = PATTERN_GROUPS[group_name].patterns

        def replace_match(match: re.Match[str]) -> str:
            index = int(str(match.lastgroup).removeprefix("p"))
            pattern = patterns[index]
            values = {
                name: self._translate_value(name, match[f"p{index}_{name}"])
                for name in PLACEHOLDER.findall(pattern)
            }
            result = self._format_string(pattern, **values)
            is_capitalized = pattern[0].islower() and match[0][0].isupper()
            return result[0].upper() + result[1:] if is_capitalized else result

        return _compile_group(group_name).sub(replace_match, text)

    def _translate_value(self, placeholder: str, value: str) -> str:
        if placeholder in NESTED_GROUPS:
            return self.translate_text(value, NESTED_GROUPS[placeholder])
        if placeholder in LIST_PLACEHOLDERS and value not in self._catalog_names:
            # A name can contain "and" too, so the conjunction is the one before a whole name.
            for match in re.finditer(" and ", value):
                first, last = value[: match.start()], value[match.end() :]
                if last not in self._catalog_names:
                    if not re.fullmatch(r"\d+ more courses", last):
                        continue
                    last = self.translate_text(last, "counts")
                return self._format_string(CONJUNCTION, first=first, last=last)
        return value


@cache
def _compile_group(group_name: str) -> re.Pattern[str]:
    """Return a regex in which the group pN matches pattern N, and pN_name its {name}."""
    group, alternatives = PATTERN_GROUPS[group_name], []
    for index, pattern in enumerate(group.patterns):
        parts = PLACEHOLDER.split(pattern)
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = [
            f"(?P<p{index}_{name}>{_NUMBER if name in NUMBER_PLACEHOLDERS else '.+?'})"
            for name in parts[1::2]
        ]
        regex = "".join(parts)
        if pattern[0].islower():  # a phrase is capitalized at the start of a sentence
            regex = f"(?i:{regex[0]}){regex[1:]}"
        alternatives.append(f"(?P<p{index}>{regex})")
    return re.compile(f"(?s)(?:{group.start})(?:{'|'.join(alternatives)})(?={group.end})")
