from syllabridge import Adviser


def test_skills_missing_from_the_vocabulary_are_mined(make_catalog):
    courses = [
        ("FAL 1", "Falconry", "Covers raptor manning, lure training and various aspects."),
        ("FAL 2", "Mews Practice", "Includes feather imping, jess making and year undergraduate."),
        ("CS 1", "Databases", "Covers SQL."),
    ]
    texts = [
        "Daily lure training and feather imping at our castle, with various aspects.",
        "Experience with raptor manning. You will do lure training for year undergraduate shows.",
        "Knowledge of feather imping, raptor manning and various aspects.",
    ]
    jobs = [
        {"title": "Falconer", "employer": f"Estate {index}x", "description": text}
        for index, text in enumerate(texts)
    ]
    rows = [dict(zip(("code", "title", "description"), course, strict=True)) for course in courses]
    ranked = Adviser(make_catalog(courses=rows, jobs=jobs)).recommend("Falconer")[0].courses
    assert {result.course.key: {skill.name for skill in result.skills} for result in ranked} == {
        "FAL 1": {"Raptor manning", "Lure training"},
        "FAL 2": {"Feather imping"},
    }
