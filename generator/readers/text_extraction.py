"""Extracts plain text from bytes, from HTML and Markdown, and from PDF and DOCX documents."""

import html
import re
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from string import ascii_letters

lazy import chardet
lazy import docx
lazy import pypdfium2
lazy from docx.table import Table
lazy from selectolax.lexbor import LexborHTMLParser

from syllabridge.diagnostics import UserError
from syllabridge.readers import limits
from syllabridge.readers.limits import open_office_archive
from syllabridge.readers.markup import expand_contact_links, remove_hidden_markup

_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|tr|table|section|article|header|blockquote|pre|body"
_INLINE = "b|i|u|em|strong|span|font|a|sup|sub"
_HTML_TAG = re.compile(
    rf"<(?:/(?:{_BLOCKS}|{_INLINE}|td|script|style)>|(?:br|p|li)\s*/?>|\w+ \w+=[\"'])", re.I
)
# A tag that a sentence names, as in "the <p> and <table> elements".
_TAG_MENTION = re.compile(r"(?<=[ (])<(\w+)>(?=[,.;)]|$| (?:and|or|tags?|elements?)\b)")
_ESCAPED_HTML_TAG = re.compile(rf"&(?:amp;)?lt;(?:/(?:{_BLOCKS}|{_INLINE})|br ?/?)&", re.I)
_BLOCK_TAG = re.compile(rf"</?(?:{_BLOCKS})(?:[\s/][^<>]*)?>", re.I)
_NEXT_CELL = re.compile(r":?</t[dh]>\s*(?=<t[dh])", re.I)
_ITEM_TAG = re.compile(r"<li(?:\s[^<>]*)?>\s*(?:<p(?:\s[^<>]*)?>)?", re.I)
_CELL_TAG = re.compile(r"</?t[dh](?:\s[^<>]*)?>", re.I)
_INLINE_PAIR = re.compile(rf"<({_INLINE})(?:\s[^<>]*)?>([^<>]*)</\1>", re.I)
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7}|#x[\da-fA-F]{1,6}|[a-zA-Z]\w{1,8});")
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff]")

_MARKDOWN_ESCAPE = re.compile(r"\\([-+*_.#&()\[\]!|~>`=$'])")
_EMPHASIS = re.compile(r"([*_](?<![\w*\\].)_?)(?=[^\W_])([^*_\n]{1,200})(?<=\S)\1(?!\w)")
# Group 1 is an operator, as in 2**10, x ** 2 or **kwargs. The rest are bold markers.
_DOUBLE_ASTERISK = re.compile(
    r"(\*\*(?:(?<=[\d)]..)(?=[\d(]|-\d|[a-z]\b)|(?<=\b[a-z]..)(?=\w)|(?<=\w ..)(?= \d)|(?=kwargs)))"
    r"|\*\*"
)
_MARKDOWN_LINK = re.compile(r"\[([^\[\]\n]*)\]\((?:https?:|mailto:|/|#)[^()\s]*\)")
_BULLETS = "•·▪●◦■□‣⁃∙➢➤►✓✔\uf0b7\uf0a7\uf0d8"
_MARKERS = frozenset(_BULLETS + "-–—*+#>=_")
_LEADING_MARKERS = re.compile(
    rf"(?:[{_BULLETS}]\s*|(?:[-–—*+>]|#{{1,6}}|-{{2,}})\s+|[-*](?=[^\W\d]))+"
)

_CAPITAL_INSIDE = re.compile(r"[A-Z](?<=[\w.:!?)+#][A-Z])[a-z]{2,}")
# Letters become "a" or "A", and characters that `_CAPITAL_INSIDE` cannot follow become spaces.
_CHARACTER_CLASSES = bytes.maketrans(
    ascii_letters.encode() + b"\n\r\t(/-*'\"", b"a" * 26 + b"A" * 26 + b" " * 9
)
_CLASS_BOUNDARY = re.compile(rb"A(?<=[^ ]A)aa")
_ITEM_END = re.compile(r"(?: [a-z-]{4,}|[a-z]{3}[.:!?]|\)\.?)\Z")
_ITEM_START_WORDS = re.findall(
    r"\w+",
    "Ability Able Bachelor Demonstrated Excellent Experience Familiarity Knowledge Minimum Must "
    "Preferred Proficiency Proficient Proven Qualifications Required Requirements "
    "Responsibilities Strong Understanding",
)


def clean_line(text: str) -> str:
    """Remove entities and paired inline tags from a title or name. Other text is unchanged."""
    if not text:
        return text
    if "&" in text:
        text = _unescape_entities(text)
    if "<" in text:
        text = _INLINE_PAIR.sub(r"\2", _unescape_entities(remove_hidden_markup(text)))
    return " ".join(_remove_invisible(text).split())


def clean_text(text: str, bullet: str = "") -> str:
    """Convert HTML or Markdown to one paragraph, heading or list item per line.

    `bullet` replaces the marker of each list item.
    """
    for _ in range(2):  # some job boards escape twice
        if "lt;" in text and not _HTML_TAG.search(text) and _ESCAPED_HTML_TAG.search(text):
            text = html.unescape(text)
    if "](" in text:
        text = expand_contact_links(text)
    if "<" in text and _HTML_TAG.search(escaped := _escape_tag_mentions(text)):
        text = extract_html_text(escaped)
    else:
        text = remove_hidden_markup(text)
    if "&" in text:
        text = _unescape_entities(text)
    if "**" in text:
        text = _DOUBLE_ASTERISK.sub(r"\1", text.replace("****", " "))
    if "*" in text or "__" in text:
        text = _EMPHASIS.sub(r"\2", text)
    if "\\" in text:
        text = _MARKDOWN_ESCAPE.sub(r"\1", text)
    if "](" in text:
        text = _MARKDOWN_LINK.sub(r"\1", text)
    return _normalize_lines(_split_concatenated_items(text), bullet)


def extract_html_text(markup: str, is_full_page: bool = False) -> str:
    """Return the text of `markup`, without navigation and footer if `is_full_page`."""
    markup = expand_contact_links(remove_hidden_markup(markup))
    if markup.startswith("<") and _BLOCK_TAG.search(markup):
        markup = markup.replace("\n", " ").replace("\r", " ")
    markup = _ITEM_TAG.sub("\n- ", _NEXT_CELL.sub(": ", markup))
    tree = LexborHTMLParser(_CELL_TAG.sub(" ", _BLOCK_TAG.sub("\n", markup)))
    tree.strip_tags(
        ["script", "style", *(["nav", "footer"] if is_full_page else [])], recursive=True
    )
    return tree.body.text() if tree.body else ""


def _escape_tag_mentions(text: str) -> str:
    """Escape each tag that `text` names and never closes."""
    if not _TAG_MENTION.search(text):
        return text
    closed = set(re.findall(r"</(\w+)>", text))
    return _TAG_MENTION.sub(lambda tag: tag[0] if tag[1] in closed else html.escape(tag[0]), text)


def _remove_invisible(text: str) -> str:
    return text if text.isprintable() else _INVISIBLE.sub("", text)


def _unescape_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)


def _split_concatenated_items(text: str) -> str:
    """Split list items whose tags a scraper removed, as in `in SQLAbility to lead`.

    One or two such boundaries may be names like JavaScript, so at least three are required.
    """
    classes = text.encode("ascii", "replace").translate(_CHARACTER_CLASSES)
    if len(_CLASS_BOUNDARY.findall(classes)) < 3:  # faster than `_CAPITAL_INSIDE`
        return text
    boundaries = [
        match.start()
        for match in _CAPITAL_INSIDE.finditer(text)
        if match[0] in _ITEM_START_WORDS
        or _ITEM_END.search(text, max(0, match.start() - 25), match.start())
    ]
    if len(boundaries) < 3:
        return text
    return "\n".join(text[start:end] for start, end in pairwise([0, *boundaries, len(text)]))


def _normalize_lines(text: str, bullet: str) -> str:
    """Remove list markers, horizontal rules and blank lines, and join wrapped sentences."""
    if text.isascii() and text[:1].isalnum() and text.isprintable() and "  " not in text:
        return text.rstrip()
    lines: list[str] = []
    is_wrapped = False
    for marker in "•●▪":
        text = text.replace(marker, "\n•")
    for raw_line in text.splitlines():
        line = raw_line.strip()
        if "  " in line or not line.isprintable():
            line = " ".join(_remove_invisible(line).split())
        if not line:
            is_wrapped = False
            continue
        if line[0] in _MARKERS:
            is_wrapped = False
            if markers := _LEADING_MARKERS.match(line):
                line = line[markers.end() :]
            if not line.strip("-–—*+#=_ "):
                continue
            if markers and "#" not in markers[0]:
                line = bullet + line
        if is_wrapped and line[0].islower():
            lines.append(" ")
        elif lines:
            lines.append("\n")
        lines.append(line)
        is_wrapped = len(line) > 50 and line[-1] not in ".:;!?"
    return "".join(lines)


_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "mac-roman")
# A UTF-8 sequence for an accented Latin letter or a typographic mark.
_UTF8_SEQUENCE = re.compile(rb"\xc3[\xa0-\xbc]|\xe2\x80[\x90-\xa6]")


def read_text(path: Path, name: str) -> str:
    """Decode a text file. Raise UserError, with the display name `name`, if it is binary."""
    content = path.read_bytes()
    detected = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    try:
        text = content.decode(detected["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise UserError(f"{name}: this is not a text file. Save it again as UTF-8.") from None
    is_single_byte = len(text) == len(content) and not text.isascii()
    if is_single_byte and _UTF8_SEQUENCE.search(content):
        valid_prefix = content.decode(errors="replace").partition("\ufffd")[0]
        raise UserError(
            f"{name}, line {valid_prefix.count('\n') + 1}: this line is not UTF-8, as other lines "
            "are, but Windows-1252 or another encoding. Retype it, and save the file as UTF-8."
        )
    if (index := text.find("\0")) >= 0:
        line_number = text.count("\n", 0, index) + 1
        raise UserError(
            f"{name}, line {line_number}: there is a NUL character, so this is not a text file. "
            "Remove it, or save the file again as UTF-8."
        )
    return text


BULLET = "• "
"""The prefix of a list item in extracted text."""


def extract_document_text(path: Path, name: str, decoded_text: str | None = None) -> str:
    """Return the plain text of a text, Markdown, HTML, PDF or DOCX file.

    `decoded_text` is the result of `read_text` for `path`, if the caller already has it.
    """
    limits.SYLLABUS_SIZE.check_value(path.stat().st_size / limits.MEGABYTE, name)
    suffix = path.suffix.lower()
    read_file = {".pdf": _extract_pdf_text, ".docx": _extract_docx_text}.get(suffix, read_text)
    text = read_file(path, name) if decoded_text is None else decoded_text
    if suffix in (".html", ".htm"):
        text = extract_html_text(text.strip(), is_full_page=True)
    limits.CELL_LENGTH.check_value(len(text), name)
    if suffix in (".md", ".markdown"):
        text = re.sub(
            r"(?m)^\|(.*)\|[ \t\r]*$", lambda row: _format_table_row(row[1].split("|")), text
        )
    return clean_text(text, BULLET)


def _extract_pdf_text(path: Path, name: str) -> str:
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            limits.PAGES.check_value(len(document), name)
            text = "\n".join(page.get_textpage().get_text_bounded() for page in document)
    except pypdfium2.PdfiumError:
        raise UserError(
            f"{name}: this cannot be opened as PDF. It may be damaged or have a password. "
            "Save it again, or remove it."
        ) from None
    return text.replace("\x02", "").replace("\ufffe", "")  # PDFium's hyphenation markers


def _extract_docx_text(path: Path, name: str) -> str:
    lines = []
    with open_office_archive(path, name, limits.SYLLABUS_SIZE):
        document = docx.Document(str(path))
        for run in document.element.xpath(
            "//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]]"
        ):
            run.getparent().remove(run)  # hidden text
        for block in document.iter_inner_content():
            if isinstance(block, Table):
                lines += [
                    _format_table_row([cell.text for cell in row.cells]) for row in block.rows
                ]
            else:
                is_item = bool(
                    block._p.xpath("./w:pPr/w:numPr|./w:pPr/w:pStyle[contains(@w:val, 'List')]")
                )
                lines.append(BULLET * is_item + block.text)
    return "\n\n".join(lines)


def _format_table_row(cells: list[str]) -> str:
    """Format a table row as `Credits: 3`. A merged cell appears once."""
    texts = [cell.strip().rstrip(":") for cell in cells if cell.strip(" -:\n")]
    return ": ".join(dict.fromkeys(texts))
