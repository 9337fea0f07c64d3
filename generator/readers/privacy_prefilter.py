"""Selects the few texts that the privacy screen could change, by scanning many texts at once.

Each hint starts with a literal, which the regex engine finds ten times faster than a character
class. Every match of a pattern in privacy.py, person_names.py or markup.py must contain a hint.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from string import ascii_lowercase, ascii_uppercase, digits

_SEPARATOR = "\t" * 4  # precedes each text, so that a lookbehind can match at its start
# Texts are encoded as Latin-1, in which "?" stands for every other character, such as a dash.
_FOLD_CASE_AND_DIGITS = bytes.maketrans(
    (ascii_uppercase + digits).encode(), (ascii_lowercase + "0" * len(digits)).encode()
)
_CAPITALS = ascii_uppercase.encode() + bytes(range(0xC0, 0xDF)) + b"?"
_FOLD_CAPITALS = bytes.maketrans(_CAPITALS, b"A" * len(_CAPITALS))

LABEL_ENDINGS = (
    r"tor|sor|rer|her|lty|aff|n[eo]r|air|[sz]er|ant|der|act|ame|ord|son| by|.ta|tas|ice|urs|ote"
    r"|ent|rar|[eo]rs|irs|[nc]ts|tes|\(s\)"
)
"""The last three characters of each label that a staff name or an internal note follows."""

_LOWERCASE_HINTS = (
    # Markup, addresses and phone numbers
    *(b"<", b"@", rb"\[at[])]", rb"\(at[])]", rb"dot (?<= dot )"),
    rb"00(?:0(?:0|[ .?-]000)| 00 00)",
    # Passcodes and meeting links
    rb"p(?:ass[cwp]|w)",
    rb"meet(?:ing (?:id|number)|\.g)",
    *(b"zoom", rb"web(?:inar|ex)", rb"ms\.m"),
    rb"code(?<=(?:ss|nt|ry|in|or|dd|on) code)",
    rb"key(?<=(?:ss|nt|ry|in|or|dd|on) key)",
    # Labels
    rf":(?<=(?:{LABEL_ENDINGS}|.. |..\]):)(?<!sites:)(?<!site\(s\):)".encode(),
    *(rb"-(?<= -) ", rb"\?(?<= \?) "),
    # Roles after a name
    rb"instructor(?<!of instructor)(?<!of the instructor)",
    *(b"lecturer", b"coordinator", rb"ach(?:es)? th"),
)
_CASED_HINTS = (rb"Dr\b", rb"P(?:rof(?:essor)?|IN)\b", rb"M(?:rs?|s|x)\b")
# A capitalized name after the last letters of a cue such as "taught by" or "consent of".
_NAME_HINT = (
    rb"A(?<=[ (]A)(?:(?<=(?:[dtesk] by|.act|.ail|.all|.ult|..sk|.[ts]or|.[rsk]er|r is|l be|..r,"
    rb"|[ks] to) A)|(?<=k with A)|(?<=(?:ion|ent|val|ure) of A)|(?<=[ntle] from A)|(?<=r \(A))"
    rb"(?:\.|[^ ,.]+ [Avd])"
)


def select_candidates(texts: Sequence[str]) -> list[str]:
    """Return the `texts` that contain a hint of private details, in their order."""
    content = _SEPARATOR.join(["", *texts]).encode("latin-1", errors="replace")
    lowercase = content.translate(_FOLD_CASE_AND_DIGITS)
    scans = [(hint, lowercase) for hint in _LOWERCASE_HINTS]
    scans += [(hint, content) for hint in _CASED_HINTS]
    scans.append((_NAME_HINT, content.translate(_FOLD_CAPITALS)))
    end_offsets = list(accumulate(len(text) + len(_SEPARATOR) for text in texts))
    indices = {
        bisect_right(end_offsets, match.start())
        for hint, folded in scans
        for match in re.finditer(hint, folded)
    }
    return [texts[index] for index in sorted(indices)]
