"""Reduces a posted title to a job name that is safe to publish, or rejects it as no job.

People's names are removed in two ways: by the phrases that introduce them ("Recruiter:",
"backfill for"), and by keeping only words that the vocabulary, the careers or the posting's own
prose use as ordinary words.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from syllabridge.jobs import title_words
from syllabridge.jobs.career_resolution import CareerResolver
from syllabridge.jobs.careers import load_built_in_profiles
from syllabridge.jobs.titles import (
    ParsedTitle,
    TitleParser,
    expand_abbreviations,
    is_role,
)
from syllabridge.records.careers import Career, CareerEntry
from syllabridge.records.catalog import Posting
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary, load_built_in_entries
from syllabridge.text.normalization import (
    STOPWORDS,
    normalize_name,
    normalize_text,
    parse_word_set,
    singularize,
)

MAX_TITLE_LENGTH = 300  # characters; the rest is ignored
MAX_PERSON_WORDS = 3

_SEGMENT_REST = r"(?:(?!\s[-–—]\s)[^,;|()\[\]])*"
_SURNAME = r"[A-Z][^\W\d_][\w'’-]*"
_PRIVATE_TEXT = re.compile(
    "|".join(
        [
            r"\S+@\S+\.\w+|(?:https?://|www\.)\S+",
            r"(?:\+?\d{1,3}[ .-])?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}",
            r"(?i:\b(?:(?:hiring )?manager|recruiter|supervisor|contact|poc|e-?mail|tel|phone)"
            rf" *:(?<!^manager:)(?<!^recruiter:)(?<!^supervisor:){_SEGMENT_REST})",
            r"(?i:\b(?:back-?fill(?:ing)?|replac(?:ing|es)|(?:replacement|cover(?:ing)?|ask) for"
            r"|report(?:s|ing) to|(?:referred|posted) by|attn|c/o|in place of|successor to)\b"
            rf"{_SEGMENT_REST})",
            r"(?<=[-–—,(|]) *(?i:call(?! cent)|contact(?! cent| trac| lens)|e-?mail(?! market)|text"
            rf"|recruiter) {_SURNAME}{_SEGMENT_REST}",
            rf"(?:{_SURNAME} )?{_SURNAME}['’]s (?i:replacement|back-?fill|team|role|position)",
            rf"\b(?:Mr|Mrs|Ms|Miss|Dr|Prof)\.? (?:[A-Z]\. ?)*{_SURNAME}",
            rf"(?<![\w.&/])(?!I\.)[A-Z]\. {_SURNAME}",
        ]
    )
)
_SEGMENT_BREAK = re.compile(r"([,;:|()\[\]–—•]|\s-|-\s)")
_PHRASE_BREAK = re.compile(rf"{_SEGMENT_BREAK.pattern[:-1]}|\s(?:at|for|with|to)\s)", re.IGNORECASE)
_INVITATION = re.compile(
    r"^.*?\b(?:(?:join|work|career|start)\b.* as|becom(?:e|ing)|seeking|looking for|hiring) an? "
    r"|^.*?\bthe (?:role|position|post) of ",
    re.IGNORECASE,
)
_SUPERIOR = re.compile(r"(\w+) to (?:the )?[^,;|()]*", re.IGNORECASE)
_INTERN_OF_SUPERIOR = re.compile(
    r"^\W*(intern(?:ship)?|assistant|fellow|trainee)\W+(?<=[,:(–—-] |.[(,])(?:office of the )?"
    r"(?:director|head|dean|vice president|vp|chief|manager) of ([^,;|()]+)",
    re.IGNORECASE,
)
_INSTRUCTOR_OF_ROLE = re.compile(
    r"^\W*(?:adjunct )?(instructor|lecturer|faculty|adjunct) *[,:(–—-] *([^,;|()]+)", re.IGNORECASE
)
_LATIN_WORD = re.compile(r"(?<![\w.])[A-Za-zÀ-ɏ]{2,}(?![\w+#.])")
_AGENT_NOUN = re.compile(r"\w{3,}(?:er|or|ist|ant|ent|ian|eur|man|person|hand|smith|wright)s?|tech")
_FIELD_NOUNS = parse_word_set(
    "sales support operations engineering administration management marketing service"
)
_SLOGAN_WORDS = parse_word_set(
    """you your we our us join apply only now today hiring seeking opportunity opening interview
    interest dream future available session conference hackathon fair community general open
    want ready make love"""
)


@dataclass(frozen=True, slots=True)
class CleanTitle:
    """A posted title as it may be published."""

    screened: ParsedTitle | None  # None for a slogan or a fragment
    unscreened: ParsedTitle  # parsed from the raw title; its names may be private
    is_private: bool  # whether `unscreened.name` may hold a person's name


class TitleCleaner:
    def __init__(
        self,
        vocabulary: Vocabulary,
        matcher: Matcher,
        resolver: CareerResolver,
        lexicon: frozenset[str] = frozenset(),
    ) -> None:
        """Only `clean_posted_title` needs `lexicon`, the result of `collect_known_words`."""
        self._matcher, self._resolver, self._lexicon = matcher, resolver, lexicon
        self._parser = TitleParser(vocabulary, matcher)

    def parse_typed_title(self, title: str) -> ParsedTitle:
        """Parse a title that a user typed. Unknown words are kept, since it is not published."""
        return self._parse_role(title[:MAX_TITLE_LENGTH], "", "")

    def clean_posted_title(self, posting: Posting) -> CleanTitle:
        """Clean the title of `posting`, in the context of its employer, location and text."""
        raw, context = posting.title[:MAX_TITLE_LENGTH], (posting.employer, posting.location)
        unscreened = self._parser.parse_title(raw, *context)
        screened = self._remove_people(raw, posting.description)
        text = self._select_unlisted_role(screened) or screened
        title = self._parse_role(text, *context)
        if not self._is_job(title.name, text, posting.description):
            return CleanTitle(None, unscreened, is_private=True)
        name = self._remove_unknown_words(title.name, posting.description)
        is_private = len(title.name.split()) - len(name.split()) > 1 or (
            screened != raw and self._parser.parse_title(screened, *context).name != unscreened.name
        )
        specific_names = tuple(
            specific
            for specific in title.specific_names
            if not self._find_unknown_words(specific, posting.description)
        )
        return CleanTitle(ParsedTitle(name, specific_names), unscreened, is_private)

    def _parse_role(self, text: str, employer: str, location: str) -> ParsedTitle:
        """Parse `text` as the title of the person hired, not of their superior."""
        text = _INTERN_OF_SUPERIOR.sub(r"\2 \1", _INVITATION.sub("", text))
        if (match := _INSTRUCTOR_OF_ROLE.match(text)) and self._resolver.find_synonym(match[2]):
            return ParsedTitle(self._parser.format_name([*match[2].split(), match[1]]))
        text = _SUPERIOR.sub(lambda match: match[1] if is_role(match[1]) else match[0], text)
        title = self._parser.parse_title(text, employer, location)
        # The parser would cut an alias such as "Software Engineer in Test" or "Editor in Chief".
        words = _SEGMENT_BREAK.split(text)[0].split()
        while words and words[-1].lower() in {"i", "ii", "iii", "iv"}:
            words.pop()
        while len(words) > 1:
            if career := self._resolver.find_synonym(" ".join(words)):
                if career is self._resolver.find_synonym(title.name):
                    break
                return ParsedTitle(self._parser.format_name(words))
            if words.pop(0).lower().rstrip(".") not in title_words.SENIORITY_WORDS:
                break
        return title

    def _select_unlisted_role(self, title: str) -> str | None:
        """Return the first phrase of `title` if only its suffix marks a role: "Guest Speaker"."""
        phrase = _PHRASE_BREAK.split(title)[0]
        words = normalize_text(phrase).split()
        is_agent = words and _AGENT_NOUN.fullmatch(words[-1])
        return phrase if is_agent and not self._has_known_role(title) else None

    def _remove_people(self, title: str, description: str) -> str:
        """Remove contact details, and each short qualifier that has an unknown word."""
        phrases = _PHRASE_BREAK.split(_PRIVATE_TEXT.sub("|", title))
        role_index = next((i for i, p in enumerate(phrases) if self._has_known_role(p)), None)
        if role_index is not None:
            for index in range(0, len(phrases), 2):
                phrase = phrases[index]
                is_short = index != role_index and len(phrase.split()) <= MAX_PERSON_WORDS
                if is_short and self._find_unknown_words(phrase, description):
                    phrases[index] = "|"
        return "".join(phrases)

    def _remove_unknown_words(self, name: str, description: str) -> str:
        unknown, words = self._find_unknown_words(name, description), name.split()
        if not unknown or len(words) == 1:
            return name
        for start in range(1, min(len(words) - 1, MAX_PERSON_WORDS + 1)):
            suffix = " ".join(words[start:])
            if self._resolver.find_synonym(suffix):
                return suffix
        if len(words) == 2 and self._has_known_role(words[-1]):
            return name  # "Zamboni Driver"
        kept = [word for word in words[:-1] if unknown.isdisjoint(_LATIN_WORD.findall(word))]
        if words[-1] not in unknown or not any(map(is_role, kept)):
            kept.append(words[-1])
        return self._parser.parse_title(" ".join(kept)).name

    def _is_job(self, name: str, title: str, description: str) -> bool:
        """Whether `name`, parsed from `title`, names an occupation or a field of work."""
        if self._has_known_role(name) or self._resolver.resolve_name(name):
            return True
        if not name.strip("| ") or not _SLOGAN_WORDS.isdisjoint(normalize_name(title).split()):
            return False
        words = normalize_text(name).split()
        return (
            len(words) <= 1
            or words[-1] in _FIELD_NOUNS
            or bool(_AGENT_NOUN.fullmatch(words[-1]) or self._matcher.find_mentions(name))
            or (len(words) == 2 and not self._find_unknown_words(name, description))
            or not _LATIN_WORD.match(name)
        )

    def _has_known_role(self, text: str) -> bool:
        words = normalize_name(expand_abbreviations(text)).split()
        return any(is_role(word) or self._resolver.find_synonym(word) for word in words)

    def _find_unknown_words(self, text: str, description: str) -> set[str]:
        """Return the words of `text` that could be a person's name."""
        words = _LATIN_WORD.findall(text)
        has_acronyms = len(words) == 1 or not text.isupper()
        return {
            word
            for word in words
            if normalize_name(word) not in self._lexicon
            and not is_role(word)
            and not (has_acronyms and word.isupper() and len(word) <= 5)
            and f" {word.lower()} " not in description
        }


def collect_known_words(vocabulary: Vocabulary, careers: Iterable[Career]) -> frozenset[str]:
    """Return the words of all skills and careers, including built-in ones that are turned off."""
    texts: list[Iterable[str]] = [
        STOPWORDS,
        title_words.SENIORITY_WORDS,
        title_words.ABBREVIATIONS,
    ]
    for skill in {*load_built_in_entries(), *vocabulary.entries}:
        texts.append((skill.name, skill.description, *skill.aliases, *skill.in_context))
    profiles: list[Career | CareerEntry] = [*load_built_in_profiles(), *careers]
    for career in profiles:
        texts.append((career.name, career.description, *career.aliases, *career.keywords))
    words = set(normalize_text(" ".join(text for group in texts for text in group)).split())
    return frozenset(map(singularize, words))
