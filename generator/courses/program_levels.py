"""What a program's credential and name say about its level and who may enter it."""

import re

from syllabridge.records.careers import Education

# Each level's words, in any letter case, and its abbreviations, in capitals and without dots.
_LEVELS = {
    Education.PROFESSIONAL: (
        r"juris doctor|first.professional|doctor of (?:medicine|dental|pharmacy|veterinary|"
        r"optometry|osteopathic|physical therapy|chiropractic)",
        "JD|MD|DDS|DMD|DVM|PharmD|DPT",
    ),
    Education.DOCTORATE: (r"doctor(?:ate|al)|doctor of", "PhD|EdD|DNP|PsyD|DMA"),
    Education.MASTER: (
        r"master(?:['’]?s| of| in|$)",
        "MA|MS|MSc|MBA|MFA|MEd|MEng|MPH|MPA|MSN|MSW|MAT|MArch|LLM",
    ),
    Education.BACHELOR: (
        r"bachelor|baccalaureate(?! transfer)|minor\b|major$",
        "BA|BS|BSc|BAS|BAAS|BBA|BSBA|BFA|BM|BMus|BSN|BSW|BEng|BSE|BEd|BArch|BLA|LLB",
    ),
    Education.ASSOCIATE: (
        r"associate(?:['’]?s| of| in| degree|$)",
        "AA|AS|AAS|AAT|AST|ADN|ASN|AFA|AGS|AOS",
    ),
    Education.APPRENTICESHIP: (r"apprentice", ""),
    Education.CERTIFICATE: (r"certificat|cert\b|(?<!school )diploma", "TC|CC|ATC|ATD|CCC|CTC"),
    Education.HIGH_SCHOOL: (r"high school|non.?credit|adult (?:basic )?education", "GED"),
}
_PATTERNS = {
    level: re.compile(rf"\b(?i:{words})" + (rf"|\b(?:{short})\b" if short else ""))
    for level, (words, short) in _LEVELS.items()
}
_CERTIFICATE = re.compile(r"\b(?:graduate|post.?\w+) (?:certificate|diploma)", re.IGNORECASE)
_MINOR = re.compile(r"\bminor\b", re.IGNORECASE)
_PRIOR_CREDENTIAL = re.compile(
    r"(?i:\bbridge\b(?! (?:engineering|design|construction|inspection))|\bcompletion\b|"
    r"\bcross.?over\b|\btransition (?:to|program|option|track)|\badvanced (?:standing|placement)|"
    r"\bpost.?(?:bac|licensure|master|graduate|professional|degree)|\bsecond.degree|\btop.up\b|"
    r"\b(?:graduate|advanced technical) certificate|\bfor (?:licensed|registered)\b|"
    r"\bparamedic.to\b)|\b[A-Z]{2,4}[ -](?i:to)[ -][A-Z]|\b(?:RN|LPN|LVN)[-/](?:BSN|RN|ADN)|\bATC\b"
)


def parse_level(credential: str, name: str) -> Education | None:
    """Return the level that `credential` states, else the one that `name` states."""
    short_credential = credential.upper() if len(credential) <= 6 else ""
    for text in (credential, short_credential, name):
        text = text.replace(".", "")
        if _CERTIFICATE.search(text):
            return Education.CERTIFICATE
        for level, pattern in _PATTERNS.items():
            if pattern.search(text):
                return level
    return None


def is_minor(credential: str, name: str) -> bool:
    return bool(_MINOR.search(f"{credential} {name}"))


def requires_prior_credential(credential: str, name: str) -> bool:
    """Whether the program admits only holders of another credential, as RN to BSN does."""
    return bool(_PRIOR_CREDENTIAL.search(f"{name} ({credential})".replace(".", "")))


def strip_credential(name: str) -> str:
    """Return `name` without the abbreviations of credentials."""
    abbreviations = "|".join(short for _, short in _LEVELS.values() if short)
    return re.sub(rf"\b(?:{abbreviations})\b", "", name.replace(".", ""))
