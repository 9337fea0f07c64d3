"""Extracts the strings of a template's source, and substitutes their replacements.

Each Jinja tag is masked as one private-use character, so that the rest can be scanned as HTML. A
string is a run of text, expressions and inline elements between other tags or statements. A
replacement becomes string constants, which Jinja escapes and never evaluates.
"""

import html
import json
import re
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from syllabridge.records.strings import PLACEHOLDER, normalize_key
from syllabridge.site.strings.patterns import PATTERN_GROUPS

_FIRST_EXPRESSION, _FIRST_STATEMENT = 0xF0000, 0x100000
_EXPRESSIONS, _STATEMENTS = "\U000f0000-\U000fffff", "\U00100000-\U0010ffff"
_LITERAL = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_JINJA_TAG = re.compile(
    r"(?s)\{#.*?#\}|\{%[-+]?\s*raw\b.*?endraw\s*[-+]?%\}"
    rf"|\{{\{{(?>{_LITERAL}|.)*?\}}\}}|\{{%(?>{_LITERAL}|.)*?%\}}"
)
_TEXT = rf"[^<{_STATEMENTS}]"
_INLINE_ELEMENT = rf"(<(a|b|strong|em|i|code|q)\b[^>]*>)({_TEXT}*)(</(?:a|b|strong|em|i|code|q)>)"
_MARKUP_OR_RUN = re.compile(
    rf"(?s)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>"
    rf"|(?P<run>(?:{_TEXT}|{_INLINE_ELEMENT})+)|<[^>]*>"
)
# Scripts take sentences from data- attributes, whose other values are identifiers or expressions.
_TEXT_ATTRIBUTE = re.compile(
    r"""(\b(?<!-)(?:aria-label|title|placeholder|alt|label)="|name="description" content="|"""
    r"""\bdata-(?!name=)[\w-]+="(?=[A-Z]|[^"]* ))([^"]*)"""
)
_LITERAL_IN_CONTEXT = re.compile(
    rf"(?P<before>[=!]= *|\[(?=(?:{_LITERAL})\])|counted\(|else )?(?P<literal>{_LITERAL})"
    r"(?=(?P<after> if |:|))"
)
_ELEMENT_NAMES = {"a": "link", "b": "bold", "strong": "bold", "em": "italic", "i": "italic"}
_GENERIC_FIELDS = {"name", "card", "record", "page", "text"}


class RewrittenTemplate(NamedTuple):
    source: str
    strings: list[str]  # the original texts


def rewrite_template(source: str, replacements: Mapping[str, str]) -> RewrittenTemplate:
    """Apply `replacements`, keyed by `normalize_key`, to `source`. Line numbers are preserved."""
    rewriter = _Rewriter(replacements)
    return RewrittenTemplate(rewriter.rewrite_source(source), rewriter.strings)


class _Rewriter:
    def __init__(self, replacements: Mapping[str, str]) -> None:
        self.strings: list[str] = []
        self._replacements = replacements
        self._tags: dict[int, str] = {}  # by the code point of the mask

    def rewrite_source(self, source: str) -> str:
        masked = _JINJA_TAG.sub(lambda match: self._mask_tag(match[0]), source)
        for mask, tag in self._tags.items():
            if re.match(r"\{%[-+]?\s*(?:set|for|with|call)\b", tag):
                self._tags[mask] = self._rewrite_code(tag)
        masked = re.sub(r"<\w[^>]*>", self._rewrite_attributes, masked)
        masked = _MARKUP_OR_RUN.sub(
            lambda match: self._rewrite_run(match[0]) if match["run"] else match[0], masked
        )
        return masked.translate(self._tags)

    def _mask_tag(self, tag: str) -> str:
        mask = (_FIRST_EXPRESSION if tag.startswith("{{") else _FIRST_STATEMENT) + len(self._tags)
        self._tags[mask] = tag
        return chr(mask)

    def _get_replacement(self, text: str) -> str | None:
        self.strings.append(text)
        return self._replacements.get(normalize_key(text))

    def _rewrite_attributes(self, tag: re.Match[str]) -> str:
        return _TEXT_ATTRIBUTE.sub(lambda match: match[1] + self._rewrite_run(match[2]), tag[0])

    def _rewrite_run(self, run: str) -> str:
        """Rewrite `run` as one string, or by parts if it has no words of its own."""
        if re.search(f"[{_STATEMENTS}]", re.sub(r"<[^>]*>", "", run)):  # in an attribute
            return re.sub(f"[^{_STATEMENTS}]+", lambda part: self._rewrite_run(part[0]), run)
        if _has_words(re.sub(_INLINE_ELEMENT, "", run)):
            return run.replace(run.strip(), self._rewrite_string(run.strip()), 1)

        def rewrite_part(part: re.Match[str]) -> str:
            if part[1]:
                return part[1] + self._rewrite_run(part[3]) + part[4]
            return self._rewrite_expression(part[0])

        return re.sub(f"{_INLINE_ELEMENT}|[{_EXPRESSIONS}]", rewrite_part, run)

    def _rewrite_string(self, run: str) -> str:
        sources: dict[str, str] = {}  # by placeholder name

        def add_placeholder(name: str, source: str) -> str:
            stem, number = name, 1
            while name in sources:
                name = f"{stem}{(number := number + 1)}"
            sources[name] = source
            return name

        def convert_part(part: re.Match[str]) -> str:
            if not part[1]:
                name = _name_expression(self._tags[ord(part[0])])
                return f"{{{add_placeholder(name, self._rewrite_expression(part[0]))}}}"
            name = add_placeholder(_ELEMENT_NAMES.get(part[2], part[2]), part[1])
            sources[f"/{name}"] = part[4]
            return f"{{{name}}}{convert_parts(part[3])}{{/{name}}}"

        def convert_parts(text: str) -> str:
            return re.sub(f"{_INLINE_ELEMENT}|[{_EXPRESSIONS}]", convert_part, text)

        replacement = self._get_replacement(" ".join(html.unescape(convert_parts(run)).split()))
        if replacement is None:
            return run
        parts = []
        for index, part in enumerate(PLACEHOLDER.split(replacement)):
            # A placeholder that is not in `sources` is one that a script fills.
            source = sources.get(part) if index % 2 else None
            constant = _quote_string(f"{{{part}}}" if index % 2 else part)
            parts.append(source or self._mask_tag(f"{{{{ {constant} }}}}"))
        return self._mask_tag('{{ ""' + "\n" * run.count("\n") + " }}") + "".join(parts)

    def _rewrite_expression(self, mask: str) -> str:
        self._tags[ord(mask)] = self._rewrite_code(self._tags[ord(mask)])
        return mask

    def _rewrite_code(self, tag: str) -> str:
        """Replace the literals of `tag` that are text, and filter its fields that Python wrote."""
        tag = _LITERAL_IN_CONTEXT.sub(self._rewrite_literal, tag)
        if re.match(r"\{\{|\{%[-+]?\s*set\b", tag):
            for name, group in PATTERN_GROUPS.items():
                tag = re.sub(
                    rf"({_LITERAL}|set \w+)|(?<![\w.|])(?:{group.fields})(?![\w.\[(=])",
                    partial(_append_filter, name),
                    tag,
                )
        return tag

    def _rewrite_literal(self, match: re.Match[str]) -> str:
        before, value = match["before"] or "", match["literal"][1:-1]
        text = value.strip()
        if before == "counted(":  # the filter looks these up
            self.strings += [f"1 {text}", f"{{count}} {text}s"]
            return match[0]
        is_key = before not in ("", "else ") or match["after"] == ":" or "\\" in text
        is_branch = before or match["after"]
        is_text = text[:1].isupper() or " " in text or (is_branch and text.isalpha())
        if is_key or not is_text or not _has_words(text):
            return match[0]
        replacement = self._get_replacement(text)
        return before + _quote_string(value.replace(text, replacement)) if replacement else match[0]


def _append_filter(group_name: str, match: re.Match[str]) -> str:
    """Filter a matched field. Group 1 is a literal or an assignment's target, which is kept."""
    return match[1] or f'{match[0]}|reword("{group_name}")'


def _has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", html.unescape(text)))


def _quote_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _name_expression(tag: str) -> str:
    """Return a placeholder name for `tag`, such as "job" for `{{ job.card.name }}`."""
    if noun := re.search(r"""counted\(["']([\w ]+)""", tag):
        return noun[1].replace(" ", "_") + "s"
    if "|length" in tag:
        return "count"
    if re.match(rf"\{{\{{-?\s*(?:{_LITERAL}) if ", tag):
        return "text"
    path = re.search(r"[a-z_][\w.]*", re.sub(_LITERAL, "", tag))
    names = path[0].replace("settings.title", "college").split(".") if path else ["value"]
    return next((name for name in reversed(names) if name not in _GENERIC_FIELDS), names[-1])
