"""Each system's export is read as saved. The inputs are model-written in the system's shape."""

import pytest


def create_course_rule(code, **qualifiers):
    return {"course": code, **qualifiers}


def create_kuali_record(code, title="Rocks", **fields):
    return {
        "__catalogCourseId": code,
        "title": title,
        "subjectCode": {"name": code[:4], "description": "Subject", "id": "0a1b2c3d4e5f"},
        "description": "<p>Minerals.</p>",
        "credits": {"credits": {"min": "1.5", "max": "1.5"}, "value": "1.5", "chosen": "fixed"},
        **fields,
    }


def format_list(heading, *items):
    return (
        f"<div>{heading} <div><ul>{''.join(f'<li>{item}</li>' for item in items)}</ul></div></div>"
    )


def format_link(code):
    return f'<span><a href="#">{code}</a> <!-- -->- Rocks and Soils <span>(1.5)</span></span>'


A, B, C = map(format_link, ("GEOL110", "GEOL112", "GEOL114"))
RULE_A, RULE_B, RULE_C = map(create_course_rule, ("GEOL 110", "GEOL 112", "GEOL 114"))
CONSENT = {"other": "permission of the department"}
GRADED = "Earn a minimum grade of <span>C+</span> in each of the following:"


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        (format_list("Complete all of:", A), RULE_A),
        (format_list("Complete <span>1</span> of:", A, B), {"any": [RULE_A, RULE_B]}),
        (format_list("Complete 2 of:", A, B, C), {"at_least": 2, "of": [RULE_A, RULE_B, RULE_C]}),
        (
            format_list("Earned a minimum grade of B in 2 of:", A, B, C),
            {"at_least": 2, "of": [rule | {"grade": "B"} for rule in (RULE_A, RULE_B, RULE_C)]},
        ),
        (
            format_list("Complete all of the following", A, B, "or permission of the department."),
            {"any": [{"all": [RULE_A, RULE_B]}, CONSENT]},
        ),
        (
            format_list("Complete 1 of the following", A, format_list(GRADED, B)),
            {"any": [RULE_A, RULE_B | {"grade": "C+"}]},
        ),
        (
            format_list("Completed or concurrently enrolled in 1 of:", A, B),
            {"any": [RULE_A | {"concurrent": True}, RULE_B | {"concurrent": True}]},
        ),
        (format_list("Complete 3 units from:", A, B, C), None),
    ],
)
def test_kuali_rule_lists(list_courses, markup, expected):
    records = [
        create_kuali_record(f"GEOL{number}", f"Rocks {number}") for number in (110, 112, 114)
    ]
    records.append(create_kuali_record("GEOL210", preAndCorequisites=format_list("", markup)))
    records[-1]["preAndCorequisites"] = records[-1]["preAndCorequisites"].replace(
        "<li>", '<li data-test="ruleView-A">', 1
    )
    courses, _ = list_courses({"courses.json": records})
    rule = str(courses["GEOL210"]["rule"]).replace("GEOL ", "GEOL")
    assert rule == str(expected).replace("GEOL ", "GEOL")


@pytest.mark.parametrize(
    "settings",
    ["", "columns:\n  courses: {code: __catalogCourseId, subject: subjectCode.name}"],
)
def test_kuali_codes_departments_and_credits(list_courses, settings):
    records = [create_kuali_record(code, "Directed Study") for code in ("ACCT390", "ECON390")]
    records[1]["preOrCorequisites"] = format_list("Complete all of:", format_link("ACCT390"))
    courses, warnings = list_courses({"courses.json": records, "catalog.yaml": settings})
    assert [(course["departments"], course["credits"]) for course in courses.values()] == [
        (["ACCT"], 1.5),
        (["ECON"], 1.5),
    ]
    assert courses["ECON390"]["rule"]["concurrent"]
    assert not warnings


def test_peoplesoft(list_courses):
    courses, warnings = list_courses(
        {
            "courses.csv": "Course ID,Subject,Catalog,Long Title,Description,Class Units,"
            "Pre Requisite Description,Career\n11,GEOL,110,Rocks,Minerals.,3,,UGRD\n"
            "12,GEOL,390,Directed Study,Supervised work.,3,Course Prerequisite: GEOL110,UGRD\n"
            "13,ACCT,390,Directed Study,Supervised work.,3,,UGRD\n"
        }
    )
    assert {code: course["credits"] for code, course in courses.items()} == dict.fromkeys(
        ("ACCT 390", "GEOL 110", "GEOL 390"), 3
    )
    assert (courses["GEOL 390"]["rule"], warnings) == (RULE_A, "")


def test_peoplesoft_requirement_lines(list_courses):
    rule = "Course Prerequisite: GEOL110 Never Taken/Not Registered: GEOL112; Never Taken: GEOL114"
    text = f"Subject,Catalog,Long Title,Pre Requisite Description\nGEOL,210,Maps,{rule}\n"
    course = list_courses({"courses.csv": text})[0]["GEOL 210"]
    assert (course["rule"], course["excluded"]) == (RULE_A, [RULE_B, RULE_C])


def test_peoplesoft_counted_list_ends_at_its_bracket(list_courses):
    rule = '"; Course Prerequisite: One of (GEOL110, GEOL112), GEOL114"'
    text = f"Subject,Catalog,Long Title,Pre Requisite Description\nGEOL,210,Maps,{rule}\n"
    course = list_courses({"courses.csv": text})[0]["GEOL 210"]
    assert course["rule"] == {"all": [{"any": [RULE_A, RULE_B]}, RULE_C]}


def test_peoplesoft_count_covers_corequisites(list_courses):
    lead_in = "You must complete 1 of the following rules Course"
    text = (
        "Subject,Catalog,Long Title,Pre Requisite Description\n"
        f'GEOL,210,Maps,"{lead_in} Corequisite: GEOL110, GEOL112"\n'
        f"GEOL,220,Ores,{lead_in} Prerequisite: GEOL110 Course Corequisite: GEOL112\n"
    )
    courses = list_courses({"courses.csv": text})[0]
    assert courses["GEOL 210"]["rule"] == {"all": []}
    assert len(courses["GEOL 210"]["corequisite"]["any"]) == 2
    assert courses["GEOL 220"]["rule"] == {"any": [RULE_A, RULE_B | {"concurrent": True}]}


def test_padded_numbers_have_the_levels_of_unpadded_ones(list_courses):
    text = (
        "code,title,description\nGL 0101,Rocks,Minerals and rocks.\nGL 0240,Mapping,Field maps.\n"
        "GL 0410,Basins,Basin analysis.\nGL 0560,Thesis,Graduate thesis research.\n"
    )
    courses = list_courses({"courses.csv": text})[0].values()
    assert [(course["level"], course["graduate"]) for course in courses] == [
        ("Beginner", False),
        ("Intermediate", False),
        ("Advanced", False),
        ("Advanced", True),
    ]


def test_workday_codes_are_split_from_titles(list_courses):
    entries = [
        {"Course_Title": title, "Subject": "Geology", "Course_Description": description}
        for title, description in [
            ("GE 1010 - Rocks", "Minerals."),
            ("GE 2010/ ME 2011 - Mapping", "Maps. Prerequisite: GE 1010."),
        ]
    ]
    courses, warnings = list_courses({"courses.json": {"Report_Entry": entries}})
    mapping = courses["GE 2010"]
    assert (mapping["codes"], mapping["title"]) == (["GE 2010", "ME 2011"], "Mapping")
    assert (mapping["rule"], warnings) == ({"course": "GE 1010"}, "")


@pytest.mark.parametrize(
    ("low", "indicator", "high", "expected"),
    [(4, None, None, 4), (2, None, 3, 2), (0, "OR", 4, 4), (1, "TO", 6, 1)],
)
def test_banner_credits_and_description(list_courses, low, indicator, high, expected):
    record = {
        "subject": "GEOL",
        "courseNumber": "110",
        "courseTitle": "Rocks",
        "description": None,
        "courseDescription": "Minerals and rocks.",
        "creditHours": None,
        "creditHourLow": low,
        "creditHourIndicator": indicator,
        "creditHourHigh": high,
        "crossList": "A1",
    }
    course = list_courses({"courses.json": {"data": [record]}})[0]["GEOL 110"]
    assert (course["credits"], course["description"]) == (expected, "Minerals and rocks.")
    assert course["codes"] == ["GEOL 110"]


def test_empty_column_does_not_hide_a_filled_one(list_courses):
    record = {"title": "Rocks", "description": None, "courseDescription": "Minerals."}
    assert list_courses({"courses.json": [record]})[0]["Rocks"]["description"] == "Minerals."


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [",,,,Geology,110,Undergraduate,C,", "Or,,,,Geology,112,Undergraduate,C,"],
            {"any": [RULE_A | {"grade": "C"}, RULE_B | {"grade": "C"}]},
        ),
        (
            [",(,,,Geology,110,,,", "Or,,,,Geology,112,,B,)", "And,,,,Geology,114,,,"],
            {"all": [{"any": [RULE_A, RULE_B | {"grade": "B"}]}, RULE_C]},
        ),
        (
            [",,,,Geology,110,,,", "Or,,ACT Math,24,,,,,"],
            {"any": [RULE_A, {"other": "ACT Math 24"}]},
        ),
    ],
)
def test_banner_prerequisite_tables(list_courses, rows, expected):
    header = "And/Or,,Test,Score,Subject,Course Number,Level,Grade,"
    table = "".join(f"<tr><td>{row.replace(',', '</td><td>')}</td></tr>" for row in [header, *rows])
    records = [
        {"code": f"GEOL {number}", "title": f"Rocks {number}", "department": "Geology"}
        for number in (110, 112, 114, 210)
    ]
    records[-1]["prerequisites"] = f"<h3>Catalog Prerequisites</h3><table>{table}</table>"
    assert list_courses({"courses.json": records})[0]["GEOL 210"]["rule"] == expected


def test_acalog(list_courses):
    courses, warnings = list_courses(
        {
            "courses.csv": "Course OID,Prefix,Code,Name,Credits:,Description,"
            "Description (Rendered no HTML),Prerequisite(s): (Rendered no HTML),Is Active\n"
            "71,GEOL,110,Rocks,3,[[permalink]],Minerals.,,1\n"
            "72,GEOL,210L,Mapping,3,[[permalink]],Maps.,GEOL 110,1\n"
            "73,ACCT,110,Bookkeeping,3,[[permalink]],Ledgers.,,0\n"
        }
    )
    assert [course["description"] for course in courses.values()] == ["Minerals.", "Maps."]
    assert (courses["GEOL 210L"]["rule"], warnings) == (RULE_A, "")


def test_colleague(list_courses):
    requisites = [
        {"DisplayText": f"Take GEOL-{number}", "DisplayTextExtension": f"- {extension}."}
        for number, extension in [
            (110, "Must be completed prior to taking this course"),
            (112, "Must be taken either prior to or at the same time as this course"),
            (114, "Recommended prior to taking this course, but is not required"),
        ]
    ]
    records = [
        {"SubjectCode": "GEOL", "Number": number, "Title": f"Rocks {number}", "MinimumCredits": 3}
        | {"TermsOffered": "Fall Only", "Requisites": [{"RequirementCode": "12"}]}
        for number in (110, 112, 114, 210)
    ]
    reply = {
        "Courses": records,
        "CourseFullModels": [*records[:3], records[3] | {"CourseRequisites": requisites}],
    }
    course = list_courses({"courses.json": reply})[0]["GEOL 210"]
    assert course["rule"] == {"all": [RULE_A, RULE_B | {"concurrent": True}]}
    assert (course["recommended"], course["credits"], course["terms"]) == ([RULE_C], 3, ["Fall"])


def test_coursedog(list_courses):
    def create_group(kind, condition, *values):
        rule = {"condition": condition, "value": {"condition": "courses", "values": values}}
        return {"type": kind, "rules": [rule]}

    records = [
        {"courseGroupId": f"00{number}", "code": f"GEOL {number}", "name": "RKS"}
        | {"longName": f"Rocks {number}", "credits": {"creditHours": {"min": 3, "max": 4}}}
        | {"status": "Active", "effectiveStartDate": "2020-08-01", "effectiveEndDate": None}
        for number in (110, 112, 114, 116, 210)
    ]
    records[-1]["requisites"] = {
        "requisitesSimple": [
            create_group(
                "Prerequisite",
                "completedAllOf",
                {"value": ["00110", "00112"], "logic": "or"},
                {"value": ["00114"], "logic": "and"},
            ),
            create_group("Antirequisite", "completedAnyOf", {"value": ["00116"], "logic": "and"}),
        ]
    }
    course = list_courses({"courses.json": {"data": records}})[0]["GEOL 210"]
    assert course["rule"] == {"all": [{"any": [RULE_A, RULE_B]}, RULE_C]}
    assert course["excluded"] == [{"course": "GEOL 116"}]
    assert (course["title"], course["credits"]) == ("Rocks 210", 3)


@pytest.mark.parametrize("name", ["courses/geol.html", "courses.html"])
@pytest.mark.parametrize(
    "header",
    [
        '<p class="courseblocktitle"><strong>GEOL 210 Mapping 2 4 Credit Hours</strong></p>',
        '<p class="courseblocktitle">GEOL&#160;210.  Mapping 2.  4 Units.</p>',
        '<p class="courseblocktitle">GEOL 210 - Mapping 2 (4)</p>',
        '<p class="courseblocktitle">GEOL 210 Mapping 2 credit: 4 Hours.</p>',
        '<div><span class="detail-code">GEOL 210</span><span class="detail-title">Mapping 2</span>'
        '<span class="detail-hours_html">(4 Credits)</span></div>',
    ],
)
def test_courseleaf(list_courses, name, header):
    page = (
        '<html><body><h1>Geology (GEOL)</h1><div class="courseblock">'
        '<p class="courseblocktitle">GEOL 110 Rocks 3 Credit Hours</p><p>Minerals.</p></div>'
        f'<div class="courseblock">{header}<p class="courseblockdesc">Field maps.</p>'
        '<p class="courseblockextra"><strong>Prerequisite(s): </strong>GEOL 110*</p></div>'
        '<div class="courseblock" hidden><p class="courseblocktitle">GEOL 999 Draft</p></div>'
        "<p>*An asterisk denotes that a course may be taken concurrently.</p></body></html>"
    )
    courses, warnings = list_courses({name: page})
    mapping = courses["GEOL 210"]
    assert (len(courses), mapping["title"], mapping["credits"]) == (2, "Mapping 2", 4)
    assert mapping["description"] == "Field maps."
    assert (mapping["rule"], warnings) == (RULE_A | {"concurrent": True}, "")


def test_cross_listings_given_as_a_mapping(list_courses):
    records = [
        {"code": f"GEOL400{n}", "title": f"Research {n}", "equivalents": {f"GEOL490{n}": 1}}
        for n in (1, 2)
    ]
    assert [course["codes"] for course in list_courses({"courses.json": records})[0].values()] == [
        ["GEOL4001", "GEOL4901"],
        ["GEOL4002", "GEOL4902"],
    ]


@pytest.mark.parametrize(
    ("code", "reference"),
    [("GEOL 410/510", "GEOL 410"), ("GEOL 410/510", "GEOL 510"), ("GEOL*4100", "GEOL*4100")],
)
def test_rules_link_to_dual_and_star_codes(list_courses, code, reference):
    text = f"code,title,description,prerequisites\n{code},Basins,Basins.,\n"
    courses, warnings = list_courses({"courses.csv": f"{text}ZOO 420,Fish,Fish.,{reference}\n"})
    assert courses["ZOO 420"]["rule"]["course"].endswith(reference[5:])
    basins = next(iter(courses.values()))
    assert (basins["departments"], basins["level"], warnings) == (["GEOL"], "Advanced", "")


def test_record_split_over_two_objects(list_courses):
    record = {
        "basic": {"subject": "GEOL", "number": "210", "title": "Mapping", "description": "Maps."},
        "extra": {"units": "3.00", "career": "Undergraduate"},
    }
    courses, warnings = list_courses({"courses/GEOL_210.json": record})
    assert (courses["GEOL 210"]["credits"], warnings) == (3, "")


def test_paragraph_break_before_a_parenthesis_does_not_end_advice(list_courses):
    courses, _ = list_courses(
        {
            "courses.csv": "code,title,description\nGE 1010,Rocks,Minerals.\nGE 1020,Fossils,"
            "Shells.\nGE 2010,Mapping,<p>Field maps. Recommended background: rocks (GE 1010) and "
            "fossils</p><p>(GE 1020).</p>\n"
        }
    )
    assert courses["GE 2010"]["rule"] == {"all": []}
    assert len(courses["GE 2010"]["recommended"]) == 2


def test_courses_command_prints_text_without_jobs(tmp_path, run_cli):
    (tmp_path / "courses.csv").write_text(
        "code,title,credits,prerequisites\nART 100,Drawing,3,\nART 200,Painting,1-4,ART 100\n"
    )
    output = run_cli("courses", "--catalog", tmp_path).stdout
    assert "ART 200 Painting\n  Credits: 1 to 4. Intermediate. Any term\n" in output
    assert output.endswith("2 courses\n")
