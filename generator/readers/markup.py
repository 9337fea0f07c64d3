"""Removes the parts of HTML and Markdown that a reader of the rendered text would not see."""

import re

lazy from selectolax.lexbor import LexborHTMLParser

# A comment, with the space after it if one also precedes it. "<!-- and -->" names the delimiters.
_COMMENT = re.compile(r"(?:(?<= )()|)<!--(?! and -->).*?(?:-->|\Z)(?(1) ?)", re.DOTALL)
_CONTACT_LINK = re.compile(
    r"""<a\s[^<>]{0,200}?href=["']?(?:mailto|tel):([^\s"'<>?]+)[^<>]*>.{0,200}?</a>
      | \[[^\[\]\n]*\]\((?:mailto|tel):([^\s()?]+)[^\s()]*\)""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_MARKDOWN_COMMENT = re.compile(r"^\[(?://|comment)\]: (?:#|<>).*", re.MULTILINE)
_HIDING_STYLE = re.compile(
    r"""display\s*:\s*none | visibility\s*:\s*(?:hidden|collapse) | mso-hide\s*:\s*all
      | (?<![\w-])(?:font-size|opacity|max-height)\s*:\s*0(?:\.0+)?[a-z%]*\s*(?:[;!"'}]|$)
      | (?:left|text-indent)\s*:\s*-\d{4} | (?<![\w-])color\s*:\s*transparent""",
    re.IGNORECASE | re.VERBOSE,
)
_HIDING_TAG = re.compile(
    r"<\w+\s[^<>]{0,500}?(?:hidden|hide|d-none|style\s*=)|</(?:script|style|template|del)>",
    re.IGNORECASE,
)
_HIDDEN_SELECTOR = (
    "script, style, template, del, [hidden], [aria-hidden=true], .hidden, .hide, .d-none, "
    "input[type=hidden]"
)
_STYLE_RULE = re.compile(r"(?:^|(?<=[{}]))([^{}]*)\{([^{}]*)\}")
_SIMPLE_SELECTOR = re.compile(r"(?:[a-z]+\d?)?[.#][A-Za-z_][\w-]*", re.ASCII)
_MEDIA_QUERY = re.compile(r"@media[^{}]{0,200}\{(?:[^{}]*\{[^{}]*\})*+")


def remove_hidden_markup(text: str) -> str:
    """Remove comments and hidden elements from `text`. Other markup and plain text are kept."""
    if "]: " in text:
        text = _MARKDOWN_COMMENT.sub("", text)
    if "<" not in text:
        return text
    if "<!--" in text:
        text = _COMMENT.sub("", text).strip()
    if not _HIDING_TAG.search(text):
        return text
    tree = LexborHTMLParser(text)
    selectors = [_HIDDEN_SELECTOR]
    for sheet in tree.css("style"):
        selectors += _list_hidden_selectors(sheet.text())
    hidden = tree.css(", ".join(selectors)) + [
        node for node in tree.css("[style]") if _HIDING_STYLE.search(node.attributes["style"] or "")
    ]
    if not hidden:
        return text
    for node in hidden:
        node.decompose(recursive=False)
    return (tree.body.inner_html or "").strip() if tree.body else ""


def expand_contact_links(text: str) -> str:
    """Replace each mailto or tel link, whose text is usually a name, with its address."""
    return _CONTACT_LINK.sub(r"\1\2", text) if "mailto:" in text or "tel:" in text else text


def _list_hidden_selectors(stylesheet: str) -> list[str]:
    """Return the class and ID selectors that `stylesheet` hides, outside any media query."""
    return [
        selector
        for selectors, declarations in _STYLE_RULE.findall(_MEDIA_QUERY.sub("", stylesheet))
        if _HIDING_STYLE.search(declarations)
        for selector in map(str.strip, selectors.split(","))
        if _SIMPLE_SELECTOR.fullmatch(selector)
    ]
