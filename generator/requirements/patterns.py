"""Regular expressions for the fixed phrases of requirement text: the grammar's terminals."""

import re
from functools import lru_cache

NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """Compile `pattern` as case-insensitive and verbose, with `_` denoting whitespace."""
    expanded = re.sub(r"(?<![A-Z])_", r"\\s+", pattern.replace("_?", r"\s*"))
    return re.compile(expanded, re.IGNORECASE | re.VERBOSE)


GRADE_VALUE = r"""(?:(?-i:[A-DSP][+\-−–‑]?|CR)(?![\w+#&])|[0-4]\.\d\d?(?!\d)|\d\d%)"""
_QUOTED_GRADE = rf"""["“']?{GRADE_VALUE}["”']?(?:_\([0-4]\.\d+\))?"""
_OR_BETTER = r"_(?:or_(?:better|higher|above|greater)|\(or_(?:better|higher)\))"
_MINIMUM = r"(?:minimum|min\.?|at_least)"
_IN_EACH = r"_in_(?:each|both|all)(?:_courses?)?(?=\s*(?:[,;.)]|$))"
_GRADE = rf"""
    (?:(?:all|both|each|either)(?:_of_(?:which|these|them))?(?:_courses)?_)?
    (?:(?:must_be_)?(?:completed|passed)_)?(?:with_)?(?:an?_)?
    (?: (?:{_MINIMUM}_(?:an?_|of_)?)?(?:(?:final|letter|course|passing)_)?(?:grade|mark)s?
          (?:_(?:of|is))?(?::_?|_)(?:(?:at_least|no_less_than|minimum)_)?(?:an?_)?{_QUOTED_GRADE}(?:{_OR_BETTER})?
      | (?:{_MINIMUM}_)?score_of_(?:at_least_)?\d\d%(?:{_OR_BETTER})?
      | {_MINIMUM}_(?:of_)?(?:an?_)?{_QUOTED_GRADE}(?:_grade)?(?:{_OR_BETTER})?
      | {_QUOTED_GRADE}(?:_(?:minimum_)?grade(?:{_OR_BETTER})?|{_OR_BETTER}(?:_grade)?|_minimum)
      | {_QUOTED_GRADE}(?=_in\b) | (?<=with\sa\s){_QUOTED_GRADE}(?=\s*(?:[,;.)]|$|and\b|or\b))
    )(?!\s*(?:[a-z]+_)?(?:[A-Z]?GPA|grade_point|average))
    (?:_(?:is_)?required)?(?:{_IN_EACH})?
"""
_COREQUISITE = r"co-?\s?req[uiste]*(?:\(s\))?"
_PREREQUISITE = r"pre(?:-?\s?re)?q[uiste]*(?:\(s\))?"
_ENROLLMENT = r"(?:enroll?(?:ment|ed)|registration|registered)"
_CONCURRENTLY = r"""(?:concurrent(?:ly)?|simultaneously|at_the_same_time|as_(?:a_)?co-?requisites?
    |(?:in|during)_the_same_(?:term|semester|quarter))"""
_EARLIER = r"(?:prior(?:_to)?|previous(?:ly)?|before|earlier|(?:successful_)?completion(?:_of)?)"
_FOLLOWING = r"""(?:_(?:the_following|these|this(?=_list))(?:_\w+)??
    (?:_(?:courses|options|prerequisites|rules|list|modules|subjects))?\b
    (?::?_(?:course_)?prerequisites?(?=:)|,)?)?"""
_THIS_COURSE = r"this_(?:course|class|module|unit|subject)"
_TAKING = r"(?:taking|enroll?(?:ing|ment)(?:_in)?|registering(?:_for)?|starting)"
_STUDENT_MUST = r"""(?:(?:students?|you|applicants)_)?
    (?:must|needs?_to|(?:is|are)_(?:required|expected)_to|have_to)"""
_EXCLUDED = r"""(?:anti-?\s?req(?:uisite)?s?|(?:course_)?(?:credit_)?exclusions?|excluded|excludes
    |(?:prohibited|forbidden|barred|disallowed)(?:_(?:combination|overlap|course)s?)?
    |incompatib(?:le|ility|ilities)|non-?allowed(?:_subjects)?)(?:\(s\))?"""
_OR = r"(?:,?_or,?_|_?/_?|/)"
_MUST_COMPLETE_LIST = r"""the_following_(?:courses?_)?(?:or_(?:their_)?equivalents?_)?
    must_be_(?:completed|passed|taken)"""

# Patterns by token kind, in order of precedence. Each is matched at the start of a word.
TOKEN_PATTERNS = {
    "HEAD_EITHER": rf"""(?:(?:{_PREREQUISITE}|pre-?)(?:{_OR}|_and/or_)
                             (?:{_COREQUISITE}|concurrent(?:_{_ENROLLMENT})?)
                          |(?:{_COREQUISITE}|co-?){_OR}{_PREREQUISITE}
                          |{_MUST_COMPLETE_LIST}_{_EARLIER}{_OR}{_CONCURRENTLY})\s*:""",
    "HEAD_RECOMMENDED": rf"""(?:(?:(?:strongly|highly|also)_)?(?:recommended|suggested|advisory)
        (?:_(?:{_PREREQUISITE}|{_COREQUISITE}|preparation|background|courses?|prior\s\w+))?
        |advisories|recommendations?)(?:\(s\))?\s*:
        |^(?:ideally|preferably|(?:students|you)_should_(?:have_)?(?:taken?|completed?|pass(?:ed)?))
            \b,?(?=_(?-i:[A-Z]+[\s*-]?\d))""",
    "HEAD_EXCLUDED": rf"""{_EXCLUDED}\s*:|^{_EXCLUDED}(?=_(?-i:[A-Z]+[\s*-]?\d))
        |^(?:{_THIS_COURSE}_is_)?incompatible_with\b:?""",
    "HEAD_COREQUISITE": rf"""(?:(?:(?:required|course)_)?{_COREQUISITE}
        |concurrent(?:_courses?)?|{_MUST_COMPLETE_LIST}_{_CONCURRENTLY})\s*:
        |^{_COREQUISITE}(?!\w)""",
    "HEAD_REQUIRED": rf"""(?:(?:course|required|enforced)_)?
            (?:{_PREREQUISITE}|requisites?|préalables?)(?:_at_enroll?ment|\.)?\s*:
        |{_MUST_COMPLETE_LIST}(?:_previously|_first)?\s*:
        |^(?:(?:an?|the)_)?{_PREREQUISITE}(?:\s*[.-]|_of\b|(?:_for_{_THIS_COURSE})?_(?:is|are|include)\b(?!_valid)
            |(?=_(?-i:[A-Z]{{2}})))
        |^(?:required|(?:enroll?ment_)?(?:requirement|restriction)s?(?:\(s\))?)\s*:""",
    # Restates the default, that a prerequisite comes first. "... with B" is not matched.
    "NOT_CONCURRENT": rf"""(?:(?:(?:which|and|but|it|this|they)_)?
            (?:(?:(?:may|can|must|should)_?not|can't|not_to)_be_(?:taken|completed)
                |(?:is_)?not(?:_taken)?)
            _{_CONCURRENTLY}(?:_(?:with|as)_{_THIS_COURSE})?
        |no_concurren(?:cy|t_{_ENROLLMENT})(?:_(?:is_)?(?:allowed|permitted))?
        |concurren(?:cy|t_{_ENROLLMENT})_(?:is_)?not_(?:allowed|permitted|accepted))
        (?=\s*(?:[,;.)\]]|$|and\b|or\b))(?:\.(?=\s*(?:\)|and\b|or\b)))?""",
    "GRADE_IN": rf"""(?:the_following(?:_courses)?_)?{_GRADE}
        (?:(?!{_IN_EACH})_(?:in|for|from)\b:?|:|(?=_(?:either|each_of|one_of)\b))""",
    "GRADE": _GRADE,
    "CONCURRENT_IN": rf"""
        (?:(?:students_)?must_have_)?(?:(?:prior|previous)_(?=c))?
        (?:(?:{_EARLIER}|credit(?:_(?:in|for))?|completed|taken){_OR})?(?:be_)?
        (?:(?:concurrent(?:ly)?|simultaneous|current(?:ly)?)(?:{_OR}{_EARLIER})?
              _(?:{_ENROLLMENT}|completion|credit)(?:{_OR}(?:{_EARLIER}|credit))?
              (?:_(?:is_)?required)?(?:_(?:in|with|of|for)\b:?|(?=_(?-i:[A-Z]+\s?\d)))
              (?:{_OR}(?:(?:prior|previous|successful)_)?(?:completion_of|credit_(?:in|for))\b)?
          | concurrent_{_ENROLLMENT}_or_(?:prior|previous)_(?:completion_of|credit_(?:in|for))\b
          | (?:students_)?(?:must_)?(?:also_)?(?:be_)?
              (?:concurrently_(?:enroll?(?:ed)?_in|tak(?:e|ing))|enroll?(?:ed)?_concurrently_in)\b
          | co-?(?:enroll?ment|registration)_(?:in|with)\b
          | (?:(?:must|to)_be_)?taken_{_CONCURRENTLY}_(?:with|as)\b | concurrent(?:ly)?_with\b)
      | (?:{_EARLIER}|credit){_OR}{_ENROLLMENT}_in\b
      | (?:pre-?{_OR})?(?:{_COREQUISITE}|concurrent)(?:_(?:of|in))?(?=_(?-i:[A-Z]+\s?\d))""",
    "CONCURRENT": rf"""
        (?:-_)?(?:(?:all|both|each|either|any|one)(?:_of)?_)?(?:(?:which|these|that)_)?
        (?:may|can|must|to(?=_be_taken))_(?:also_)?be_(?:(?:taken|completed)_)?(?:either_)?(?:{_EARLIER}{_OR})?
            {_CONCURRENTLY}(?:{_OR}{_EARLIER})?(?:_(?:with|as)_{_THIS_COURSE})?
            (?:\.(?=\s*(?:\)|and\b|or\b)))?
      | (?:or_)?(?:taken_)?(?:{_EARLIER}{_OR})?(?:{_CONCURRENTLY}|{_COREQUISITE})(?:_{_ENROLLMENT})?
            (?:_(?:is_)?(?:allowed|permitted|acceptable|accepted|sufficient|ok|required))?
            (?=\s*(?:[,;.)\]]|$|and\b|or\b))""",
    "COUNT": rf"""
        (?:(?:at_least|any|a_minimum_of|either)_)?(?:{"|".join(NUMBER_WORDS)}|[1-6])(?:_\(\d\))?
            (?:_or_more)?(?:_of|(?:_(?!credit|unit|hour|year|semester|and\b|or\b)[\w/-]+){{0,4}}?
            _(?:from(?:_among)?|among))\b{_FOLLOWING}\s*:?
      | (?:choose|select|take|pick)_(?:any_)?(?:{"|".join(NUMBER_WORDS)}|[1-6])\b(?:_(?:of|from))?
            {_FOLLOWING}\s*:?
      | (?:{"|".join(NUMBER_WORDS)}|[1-6])_courses?(?=_with_.{{0,40}}_from\b)
      | (?:any|either)_of\b{_FOLLOWING}\s*:? | either\b:?""",
    "ALL": rf"""(?:all|each|both)_of\b{_FOLLOWING}\s*:? | both\b
      | (?:all_(?:\w+_){{0,5}}courses|(?:all_)?the_following(?:_courses)?)\s*:""",
    "FILLER": rf"""
        (?:(?:the_)?(?:successful|satisfactory|prior|previous)_)?completion_of\b:?
      | {_STUDENT_MUST}_(?:have_|first_)?(?:successfully_|already_|previously_)?
            (?:completed?|taken?|pass(?:ed)?|have)\b:?
      | ^(?:(?:in_order_)?to_(?:enroll?_in|take|register_for)|(?:before|prior_to)_{_TAKING})
            _{_THIS_COURSE},?
      | course_or_test\s*: | (?:achiev|earn|obtain)ing(?=_an?_(?:grade|minimum|{GRADE_VALUE}))
      | (?:(?:students|you)_(?:need|complete)|complete|earn(?:ed)?)
            (?=_(?:any|all|at_least|an?_minimum|[1-6]_of|(?:one|two|three)_of)\b)
      | (?:have_)?(?:successfully_)?(?:completed|passed)\b | (?:prior_)?credit_(?:in|for)\b
      | (?:(?:(?:only_)?open|restricted)_(?:only_)?to|^(?:reserved_)?for)
            _students_who_have_(?:completed|taken|passed)\b
      | (?:a_)?pass(?:ing_grades?)?_in\b
      | (?:under)?graduate_(?:semester_)?level(?=_(?-i:[A-Z]+\s?\d))
      | (?:(?:{_THIS_COURSE}|entry|enroll?ment)_)?(?:requires|needs)\b
      | (?:take|complete|courses?)(?=_(?-i:[A-Z]+[\s*-]?\d))""",
    "REQUIRED": rf"""(?:(?:(?:is|are)_)?(?:also_)?required|(?:is_a|are)_prerequisites?)\b(?:_-)?
        (?:_(?:to_enroll?_in|to_take|for)_this_(?:course|class))?
      | (?:-_)?must_be_(?:successfully_)?(?:completed|passed|taken)
            (?:_first|_previously|(?=\W*$|_before|_prior))
      | (?:prior_to|before)_(?:(?:{_TAKING}_)?{_THIS_COURSE}|{_TAKING}(?=\W*$))""",
    "RECOMMENDED": r"""(?:(?:it_is|is|are|(?:would|will|may)_be)_)?
        (?:(?:also|strongly|highly|very)_)*
        (?:recommended|suggested|helpful|useful|encouraged|advised|advisable|desirable|preferred
          |beneficial|an_asset|optional(?=\W*$|\)))\b(?:,?_(?:but|though)_not_(?:required|necessary|mandatory))?""",
    "SUBSTITUTES": r"""(?:may|can)_(?:be_(?:substituted|used|taken)|substitute)
        _(?:for|in_(?:place|lieu)_of|instead_of)\b""",
    "INCLUDING": r"(?:including|(?:which|that)_must_include|to_include)\b:?",
    "OR": r"and/or\b|or\b|(?-i:ou)\b|^alternative(?:ly\b,?|s?:)",
    "AND": r"and\b|plus\b|(?-i:et(?=_[A-Z\d]))|(?:as_well_as|(?:together|along)_with)\b",
}

# Conditions that a list of courses cannot satisfy, by kind, in order of precedence.
CONDITIONS = {
    "equivalent": compile_pattern(r"^(?:\w+_){0,2}(?:l['’])?[eé]quiv|^(?:higher|above)$"),
    "consent": compile_pattern(r"\b(?:consent|permission|approval|approved_by|signature|waiver)\b"),
    "placement": compile_pattern(
        r"\b(?:placement|scores?|exam(?:ination)?|test|audition|diagnostic)\b"
    ),
    "standing": compile_pattern(
        r"""\b(?:standing|(?:junior|senior|sophomore)s?|freshm[ae]n|graduate_(?:students?|status)
        |(?:first|second|third|fourth|[1-4](?:st|nd|rd|th))[- ]year(?:_students?|$))\b
        |^(?:[a-z]+_){0,5}\d{2,3}_(?:\w+_)?(?:units|credits|hours)$"""
    ),
    "admission": compile_pattern(
        r"""\b(?:admission|admitted|acceptance|enroll?ment|enrolled|restricted|majors?|open_only
        |[A-Z]?GPA|grade_point)\b"""
    ),
}
# Words that start a new condition; any others continue the previous one.
CONDITION_START = compile_pattern(
    r"""(?:(?:by|with)_)?(?:(?:the|an?|its)_)?(?:[\w'’]+_){0,2}
        (?:consent|permission|approval|equiv|standing|placement)
    |\d+_|(?:an?_)?(?:minimum|at_least)\b|(?:completion|satisfaction|admission|acceptance
        |enroll?ment|knowledge|experience|one|two|three|an?)\b"""
)
# Words that may introduce a list of words: "restricted to art, music or dance majors".
LIST_INTRODUCER = compile_pattern(
    r"\b(?:restricted|limited|open|knowledge|background|familiar\w*|experience)\b"
)
# A code after these words is only referred to, not required.
COURSE_REFERENCE = compile_pattern(
    r"""(?:\b(?:placement|place[ds]?|eligib\w+|readiness|qualify\w*|exemption)
        (?:_\w+){0,2}?_(?:in|into|for|at|from|above|beyond|to_take)
    |\bequivalent_(?:to|of)|\bsuch_as|\be\.g\.?|\blevel_of|\bbeyond|\babove)$"""
)
CONDITIONAL_WORD = compile_pattern(
    r"\b(?:for|if|unless|except|only|not|when|depending|recommended|before|after)\b"
)
NO_REQUIREMENT = compile_pattern(
    rf"""(?:none|nil|n/?a|no(?:ne)?_(?:required|prereq\w*)|not_applicable|[-–—]*
    |(?:there_(?:is|are)_|(?:{_THIS_COURSE}|\w+\s?\d\w*)_(?:has|requires)_)?
        no_(?:(?:formal|specific|course)_)?{_PREREQUISITE}
        (?:_(?:is|are))?(?:_(?:required|needed))?
        (?:_(?:for|to_take)_(?:{_THIS_COURSE}|\w+[\s*-]?\d\w*))?
    |(?:{_THIS_COURSE}|\w+\s?\d\w*)_does_not_have_(?:any_|a_)?{_PREREQUISITE})\W*$"""
)
NEGATION = compile_pattern(
    r"""\b(?:no|not|never|neither|nor|cannot|without|unless|except|exclu(?:de[ds]?|ding|sions?)
    |ineligible|prohibited|barred)\b(?!-|\.\s?\d|_(?:less|lower|fewer|more)_than)|n['’]t\b"""
)
# In a condition, these words make the courses after it its own list, of unknown meaning.
LIST_LABEL = compile_pattern(r":|\b(?:the_following|these|list)\b")
# After these, a comma starts examples, options or exclusions rather than further requirements.
LIST_LEAD_IN = compile_pattern(
    r"""^(?:such_as|e\.g|for_(?:example|instance)|optional|unavailable|like\b)|\bchoice$
    |^(?:one|two|three|any)_(?:\w+_){0,2}courses?$"""
)
EXCLUSION = compile_pattern(
    r"""(?:\bnot|\bno|cannot|n't|\bonly_one)\b.*\b(?:credits?|open|taken?|enroll?|register|count)
    |\bcredit\b.*\b(?:not|cannot|only_one)\b|\bclosed_to\b|\bmutually_exclusive|\bprecludes\b
    |^not_(?:available_to|(?:intended_)?for)_students_(?:who_have|with)\b
    |\bmust_not_(?:also_)?(?:be_taking|have_(?:passed|completed))"""
)
DOUBLE_NEGATIVE = compile_pattern(
    r"""\b(?:without|unless|until|lack\w*|(?:who|if_\w+)_(?:ha(?:ve|s)|do(?:es)?|did)_not|haven't
    |before|prior_to|except)\b"""
)
CONCURRENCY_FOOTNOTE = compile_pattern(
    r"""\(?(?<![\w)\]])[*†‡]\s*=?\s*(?:(?!not?\b|cannot)[a-z]+_){0,8}?
    (?:concurren|co-?req|same_(?:term|time|semester))(?:(?!\bnot\b)[a-z ]){0,40}(?:[.)]+|$)"""
)
ADVISORY_WORD = compile_pattern(
    r"\b(?:may|can|should|normally|usually|typically|ideally|see|valid)\b"
)
REPLACEMENT = compile_pattern(r"\b(?:substitut|in_(?:lieu|place)_of|alternative|instead|waive)")
INDEPENDENT_CLAUSE = compile_pattern(
    r"^(?:[\w-]+_){0,3}(?:students|undergraduates|others)_(?:\w+_)*?(?:may|can|should)_"
)
EXCEPTION = compile_pattern(
    r"""^(?:exceptions?|others|(?:[\w-]+_){0,3}(?:students|undergraduates|non-?majors))
    _(?:by|with)_(?:\w+_){0,2}(?:permission|consent|approval)"""
)
# A sentence that offers consent in place of the rule before it.
WAIVER = compile_pattern(
    rf"""(?:otherwise|failing_(?:this|that)
      |(?:if|when|where)_(?:\w+_){{0,2}}{_PREREQUISITE}_(?:is|are|has|have)_not_?(?:been_)?
          (?:met|satisfied|fulfilled|completed)
      |(?:(?:if_)?(?:students?|those|you)_(?:who_)?)?
          (?:without|lack(?:s|ing)?|(?:(?:do|does|have|has)_)?not_(?:have|meet(?:ing)?|met))
          _(?:\w+_){{0,2}}{_PREREQUISITE}
    ),?_(?:(?!not?\b)[a-z'’]+_){{0,8}}?
    (?P<consent>(?:(?:instructor|department|written)[a-z'’]*_)?(?:permission|consent|approval)\b
        [^\d;]*)$"""
)
MANDATORY_WORD = compile_pattern(
    r"\b(?:must|requires?|required|need|needs|restricted|limited_to|only)\b"
)


@lru_cache(maxsize=1 << 12)
def classify_condition(text: str) -> str:
    """Return the first key of `CONDITIONS` whose pattern matches `text`, or ""."""
    return next((kind for kind, pattern in CONDITIONS.items() if pattern.search(text)), "")
