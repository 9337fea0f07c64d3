import pytest

from syllabridge.jobs.titles import TitleParser, make_job_key


@pytest.fixture(scope="module")
def parser(starter):
    return TitleParser(starter.pipeline.base_vocabulary, starter.pipeline.base_skills.matcher)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Sr. Data Analyst II - Remote", "Data Analyst"),
        ("Data Analyst (m/f/d)", "Data Analyst"),
        ("DATA ANALYST with verification", "Data Analyst"),
        ("Engineer (Civil)", "Civil Engineer"),
        ("Engineer (Audio)", "Audio Engineer"),
        ("Engineer - Dayton, OH", "Engineer"),
        ("IT Manager", "IT Manager"),
        ("Manager, Tax", "Tax Manager"),
        ("Senior Director - Developer Relations", "Developer Relations Director"),
        ("RN - Night Shift - $45/hr Sign On Bonus", "Registered Nurse"),
        ("Nurse Practitioner", "Nurse Practitioner"),
        ("Nurse Recruiter", "Nurse Recruiter"),
        ("Teacher Assistant (Part-Time) 2026-27", "Teacher Assistant"),
        ("Assistant Principal", "Assistant Principal"),
        ("Principal Software Engineer", "Software Engineer"),
        ("Software Engineering Intern (Summer 2026)", "Software Engineer"),
        ("Sales Associate", "Sales Associate"),
        ("Senior Care Coordinator", "Senior Care Coordinator"),
        ("Lead Generation Specialist", "Lead Generation Specialist"),
        ("Data Entry Clerk", "Data Entry Clerk"),
        ("Chief of Staff", "Chief of Staff"),
        ("B2B Marketing Manager", "B2B Marketing Manager"),
        ("3D Artist", "3D Artist"),
        ("C++ Developer", "C++ Developer"),
        ("Remote Sensing Analyst", "Remote Sensing Analyst"),
        ("Contract Manager", "Contract Manager"),
        ("数据分析师", "数据分析师"),
        ("2026", "2026"),
    ],
)
def test_title_is_parsed_to_a_job_name(parser, title, name):
    assert parser.parse_title(title).name == name


def test_job_key_is_equal_only_for_variants_of_one_name():
    assert make_job_key("Director of Sales") == make_job_key("Sales Director")
    assert make_job_key("Systems Engineer") == make_job_key("System Engineer")
    assert len({make_job_key(f"{language} Developer") for language in ("C", "C++", "C#")}) == 3
