"""Normalizes text for comparison: lowercase, no accents, and spaces for punctuation."""

import re
import unicodedata
from functools import cache, lru_cache

_ASCII_MAP = "".join(c.lower() if c.isalnum() or c in "+#&" else " " for c in map(chr, range(128)))
_BYTE_MAP = _ASCII_MAP.encode() + bytes(range(128, 256))  # multibyte UTF-8 is unchanged
_ASCII_BYTES = bytes(range(128))
_MAX_REPLACE_COUNT = 32  # distinct characters; for more, one `str.translate` is faster
# + and # belong to a word only at its end, as in C++ and C#.
_DETACHED_SYMBOL = re.compile(r"[+#](?:(?<![a-z+].)|(?=[a-z]))")


def parse_word_set(text: str) -> frozenset[str]:
    """Return the set of the whitespace-separated words in `text`."""
    return frozenset(text.split())


STOPWORDS = parse_word_set(
    """& a about above across after again against all along also am among an and another any are
    around as at be because been before being below between beyond both but by can could did do
    does doing down during e each eg either etc even ever every few for from further g get had has
    have having he her here his how however i ie if in include included includes including into is
    it its just like ll many may me might more most much must my neither no nor not now of off on
    once one only onto or other others our out over own per re s same shall she should since so
    some such t than that the their them then there these they this those three through throughout
    to too toward towards two under until up upon us use used uses using various ve very via was we
    well were what when where whether which while who whom whose why will with within without would
    yet you your"""
)


@cache
def _normalize_character(character: str) -> str:
    if not character.isalnum():
        return " "
    return (
        unicodedata.normalize("NFKD", character)[0].lower()[0]
        if character < "\u2000"
        else character
    )


def _normalize_non_ascii(text: str) -> str:
    encoded = text.encode(errors="surrogatepass").translate(None, _ASCII_BYTES)
    characters = set(encoded.decode(errors="surrogatepass"))
    if len(characters) > _MAX_REPLACE_COUNT:
        return text.translate({ord(each): _normalize_character(each) for each in characters})
    # In descending order no replacement is replaced again, as U+0E33's would be by U+0E4D's.
    for character in sorted(characters, reverse=True):
        text = text.replace(character, _normalize_character(character))
    return text


def normalize_text(text: str) -> str:
    """Return `text` in lowercase without accents or punctuation. Offsets are preserved."""
    if not text.isascii():
        text = _normalize_non_ascii(text)
    text = text.encode().translate(_BYTE_MAP).decode()
    return _DETACHED_SYMBOL.sub(" ", text) if "+" in text or "#" in text else text


@cache
def singularize(word: str) -> str:
    """Return the normalized `word` without its plural suffix."""
    if len(word) < 4 or word[-1] != "s" or word.endswith(("ss", "us", "is", "ics", "series")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("yses"):
        return word[:-2] + "is"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def pluralize(word: str) -> str:
    if word.endswith("is"):
        return word[:-2] + "es"
    if word.endswith(("s", "x", "ch", "sh")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


@lru_cache(maxsize=2**16)
def normalize_name(name: str) -> str:
    """Return a lookup key for `name` that ignores case, punctuation and plural suffixes."""
    return " ".join(
        ["and" if word == "&" else singularize(word) for word in normalize_text(name).split()]
    )
