"""Normalization and splitting of course codes."""

import re
from functools import lru_cache

_UNSPACED_CODE = re.compile(r"(.*?[^\W\d_])[\s:_*-]*(\d+\w*)")


@lru_cache(maxsize=1 << 17)
def normalize_code(code: str) -> str:
    """Return one key for "bio210", "BIO 210" and "bio-210". 1.11 and 11.1 stay distinct."""
    return re.sub(r"[^\w.&]|_|(?<!\d)\.|\.$", "", code).upper()


@lru_cache(maxsize=1 << 17)
def split_code(code: str) -> tuple[str, str]:
    """Split `code` into subject and number. A bare number has an empty subject.

    Accepted forms include "M E 477", "CS225" and "21W.232".
    """
    code = code.strip()
    if spaced := re.fullmatch(r"(.*\S)\s+([A-Za-z]{0,2}\d\S*)", code):
        return spaced[1], spaced[2]
    if numeric := re.fullmatch(r"(\d[\d:]*)[-:](\d{3})", code):
        return numeric[1], numeric[2]
    if "." in code:
        subject, _, number = code.rpartition(".")
        return subject, number
    if joined := _UNSPACED_CODE.fullmatch(code):
        return joined[1], joined[2]
    return "", code
