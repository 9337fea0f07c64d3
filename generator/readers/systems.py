"""The student, catalog and job board systems whose exports are read without a column mapping.

A system's headings take precedence over the general spellings in `schema`, which still apply to
every column that the system does not list or whose listed headings are absent.
"""

from syllabridge.readers.columns import ExportSystem

BANNER = ExportSystem(
    "Banner",
    signature=("creditHourLow", "courseReferenceNumber", "termEffective", "SCBCRSE_CRSE_NUMB"),
    headings={
        "title": ("courseTitle", "SCRSYLN_LONG_COURSE_TITLE", "SCBCRSE_TITLE"),
        "subject": ("subject", "subjectCode", "SCBCRSE_SUBJ_CODE"),
        "number": ("courseNumber", "SCBCRSE_CRSE_NUMB"),
        "description": ("courseDescription", "SCBDESC_TEXT_NARRATIVE"),
        "department": ("subjectDescription",),  # prerequisite tables name subjects by it
        "credits": ("creditHourLow", "SCBCRSE_CREDIT_HR_LOW"),
        "max_credits": (
            "creditHourIndicator + creditHourHigh",
            "SCBCRSE_CREDIT_HR_IND + SCBCRSE_CREDIT_HR_HIGH",
        ),
        "same_as": (),  # crossList identifies a group of sections, not a course
        "status": ("SCBCRSE_CSTA_CODE",),
        "effective_from": ("termEffective", "SCBCRSE_EFF_TERM"),
        "effective_to": ("termEnd",),
    },
)

PEOPLESOFT = ExportSystem(
    "PeopleSoft",
    signature=(
        *("Class Units", "Pre Requisite Description", "CATALOG_NBR", "CRSE_ID", "DESCRLONG"),
        *("Long Title", "EFFDT", "Eff Date"),
    ),
    headings={
        "title": ("COURSE_TITLE_LONG", "Long Title", "Title", "Course Title", "DESCR"),
        "number": ("CATALOG_NBR",),
        "description": ("DESCRLONG", "Long Descr"),
        "level": ("ACAD_CAREER",),
        "credits": ("Class Units", "UNITS_MINIMUM", "Min Units"),
        "max_credits": ("UNITS_MAXIMUM",),
        "prerequisites": ("Pre Requisite Description", "Requirement Group Description"),
        "terms": ("SSR_CRSE_TYPOFF_CD", "Course Typically Offered"),
        "status": ("EFF_STATUS + COURSE_APPROVED", "Status + Approved"),
        "effective_from": ("EFFDT", "Eff Date"),
    },
    # The lines of a requirement group are exported as one text, with or without separators.
    rule_wordings={
        r"(?i:Never Taken(?: ?/ ?Not Registered)?)(?: ?:|(?= [A-Z]{2}))": "Antirequisite:",
        "Not Registered:|Must never have taken[^:.]{0,60}:": "Antirequisite:",
        r"You must complete (\d) of the following rules (Course Co-?requisite:)": r"\2 \1 of",
        r"(1 of the following rules Course Prerequisite: [^.:]{1,200}?)[;,.]? "
        "Course Co-?requisite:": r"\1 or corequisite:",
        r"\b([Oo]ne of) \(([^()]*)\)": r"(\1 \2)",
        r"(?<=[\w)*])(?<!\brules)(?<!\band)(?<!\bor)[;,]? "
        r"(?=Antirequisite:|Course (?:Pre|Co)-?requisite:|You must (?:have )?complete)": ". ",
        r"^[;,.] ": "",
        r"(?i)\b((?:pre|anti)[- ]?req\w*) for [A-Z]+ ?\d+(?::| is\b)": r"\1:",
    },
)

WORKDAY = ExportSystem(
    "Workday",
    signature=("Course_Section_Owner", "Offering_Period", "Course Listing", "Academic_Units"),
    headings={
        "title": ("Course Listing",),  # starts with the code
        "department": ("Course Subject", "Course Subjects"),
        "credits": ("Minimum Units", "Minimum Credits"),
        "prerequisites": ("Eligibility Rule", "Eligibility"),
        "terms": ("Typical Periods Offered",),
        "effective_from": ("First Available",),
        "effective_to": ("Last Available",),
    },
)

KUALI = ExportSystem(
    "Kuali",
    signature=("__catalogCourseId", "catalogActivationDate"),
    headings={
        "code": ("__catalogCourseId",),
        "prerequisites": ("preAndCorequisites",),
        "effective_from": ("dateStart",),
        "effective_to": ("dateEnd",),
    },
)

COLLEAGUE = ExportSystem(
    "Colleague",
    signature=("CourseRequisites", "MatchingSectionIds", "CRS.NAME", "CRS.MIN.CRED"),
    headings={
        "title": ("CRS.TITLE", "CRS.SHORT.TITLE"),
        "code": ("CRS.NAME",),
        "subject": ("SubjectCode", "CRS.SUBJECT"),
        "credits": ("MinimumCredits", "CRS.MIN.CRED"),
        "max_credits": ("MaximumCredits", "CRS.MAX.CRED"),
        "prerequisites": ("CourseRequisites",),
        "status": ("CRS.CURRENT.STATUS", "CRS.STATUS"),
        "effective_from": ("CRS.START.DATE",),
        "effective_to": ("CRS.END.DATE",),
    },
)

ACALOG = ExportSystem(
    "Acalog",
    signature=("Course OID", "Catalog OID", "Description (Rendered no HTML)"),
    headings={"catalog_year": ("Catalog Name",)},
    heading_suffix="(Rendered no HTML)",
)

COURSEDOG = ExportSystem(
    "Coursedog",
    signature=("courseGroupId", "requisites.requisitesSimple"),
    headings={
        "title": ("longName", "name"),
        "record_id": ("courseGroupId",),
    },
)

COURSE_SYSTEMS = (KUALI, COURSEDOG, ACALOG, COLLEAGUE, BANNER, WORKDAY, PEOPLESOFT)

GREENHOUSE = ExportSystem(
    "Greenhouse",
    signature=("internal_job_id", "absolute_url"),
    headings={},
    remedies={
        "description": "Greenhouse omits descriptions unless the request's URL ends in "
        "?content=true. Download the file again with it."
    },
)

JOB_SYSTEMS = (GREENHOUSE,)
