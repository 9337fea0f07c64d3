import json


def test_json_output_has_one_object_per_line(run):
    lines = [
        "Two of MUS 110, 120, 130; junior standing",
        "",
        "GEO 101 or 102) and MTH 120",
        "ECO 201 (B or better) or ECO 205 (may be taken concurrently)",
        "HIS 101. Corequisite: HIS 102. Recommended: HIS 150. No credit if you passed HIS 160.",
    ]
    result = run("requirement", "--json", text="\r\n".join(lines))
    music = [{"course": f"MUS {number}"} for number in (110, 120, 130)]
    economics = [{"course": "ECO 201", "grade": "B"}, {"course": "ECO 205", "concurrent": True}]
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"rule": {"all": [{"at_least": 2, "of": music}, {"other": "junior standing"}]}},
        {"rule": {"all": []}},
        {"rule": None},
        {"rule": {"any": economics}},
        {
            "rule": {"course": "HIS 101"},
            "corequisite": {"course": "HIS 102"},
            "recommended": [{"course": "HIS 150"}],
            "excluded": [{"course": "HIS 160"}],
        },
    ]


def test_text_output_is_an_outline(run):
    result = run("requirement", text="ART 100 or 105; a C in DES 110\nART 100 or\n")
    assert result.stdout.splitlines() == [
        "ART 100 or 105; a C in DES 110",
        "  All of:",
        "    One of:",
        "      ART 100",
        "      ART 105",
        "    DES 110, with at least C",
        "ART 100 or",
        "  No sure reading. The site would show these words as they are.",
    ]
