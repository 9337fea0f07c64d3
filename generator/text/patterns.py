"""Regular expressions that are searched only in texts that contain a keyword."""

import re
from collections.abc import Sequence


class KeywordPattern:
    """A pattern, each of whose matches contains one of `keywords`.

    `re` tries a pattern without a literal prefix at every offset, which is about ten times slower
    than the substring tests that reject most texts. With `re.IGNORECASE` in `flags`, `keywords`
    must be lowercase.
    """

    def __init__(self, pattern: str, flags: int = 0, *, keywords: Sequence[str]) -> None:
        self._pattern, self._keywords = re.compile(pattern, flags), keywords
        self._ignores_case = bool(flags & re.IGNORECASE)

    def has_match(self, text: str) -> bool:
        return self._has_keyword(text) and self._pattern.search(text) is not None

    def find_matches(self, text: str) -> list[re.Match[str]]:
        return list(self._pattern.finditer(text)) if self._has_keyword(text) else []

    def _has_keyword(self, text: str) -> bool:
        return any(map((text.lower() if self._ignores_case else text).__contains__, self._keywords))
