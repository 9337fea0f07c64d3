"""One schedule from where the student is, and how they edit it."""

from playwright.sync_api import expect


def test_two_jobs_share_one_schedule_with_one_of_each_excluded_pair(student):
    student.save_job("data-analyst")
    student.save_job("market-researcher")
    student.open_plan()
    courses = student.list_planned_courses()
    assert len(courses) == len(set(courses))
    assert {"dat-110", "dat-210", "bus-220", "soc-300"} <= set(courses)
    # STA 200 and BUS 205 exclude each other, and only BUS 205 serves both jobs.
    assert {"sta-200", "bus-205"} & set(courses) == {"bus-205"}
    expect(student.get_step("dat-110")).to_contain_text("For Data Analyst and Market Researcher.")


def test_what_taken_courses_required_is_behind_the_student_on_every_page(student):
    student.start_with(jobs=["software-engineer"])
    assert {"com-110", "mth-151"} <= set(student.list_planned_courses())
    student.add_taken_courses("Calculus III, Data Structures")
    # Both remaining courses run only in fall, and their rules are met.
    assert sorted(student.read_schedule()) == [("Fall 2027", "com-320"), ("Fall 2027", "com-330")]
    assert student.read_progress() == [
        "4 of 6 core subjects done, and 2 more planned or in progress."
    ]

    page = student.page
    page.goto(f"{student.site_url}jobs/software-engineer/")
    expect(page.locator(".yours")).to_contain_text("4 of 6 core subjects")
    for selector in (".first a", "#plan .terms a"):
        assert sorted(page.locator(f"{selector} b").all_inner_texts()) == ["COM 320", "COM 330"]
    expect(page.locator("#ranked [data-course=com-110]")).to_contain_text("Behind you")
    page.goto(f"{student.site_url}skills/algebra/")
    expect(page.locator("#courses")).to_contain_text("Behind you")


def test_a_taken_course_that_bars_one_route_leaves_the_other(student):
    student.start_with(jobs=["data-analyst"])
    assert "soc-200" in student.list_planned_courses()
    student.add_taken_courses("PSY 150")
    courses = student.list_planned_courses()
    assert "soc-200" not in courses
    assert courses.index("psy-200") < courses.index("soc-300")


def test_the_student_is_asked_only_where_their_route_matters(student):
    questions = student.page.locator("#questions")
    student.start_with(jobs=["software-engineer"], courses=["com-210"])
    expect(questions).to_be_hidden()

    student.start_with(jobs=["compiler-engineer"], courses=["com-210"])
    expect(questions).to_contain_text("To take COM 210 Data Structures")
    assert not {"com-110", "com-310"} & set(student.list_planned_courses())
    questions.get_by_role("button", name="COM 110").click()
    expect(questions).to_be_hidden()
    assert ("Fall 2027", "com-310") in student.read_schedule()
    student.click_button("Undo")
    questions.get_by_role("button", name="COM 115").click()
    expect(student.get_step("com-110")).to_contain_text("Needed for COM 310")


def test_a_transcript_is_confirmed_before_it_counts(student):
    student.open_plan()
    student.paste_transcript(
        "FALL 2026\n"
        "COM 110 Introduction to Programming\n"
        "MTH\t151\tCalculus I\t3.00\tF\n"
        "sta200  Statistics  3.00  W\n"
        "Sta-200  Statistics  3.00  B+\n"
        "ENG 999 Unknown 3.00 A\n"
        "chm 210, 211; LIN 340.\n"
        "Courses in progress\n"
        "DAT 110 SQL 3.00\n"
    )
    dialog = student.page.locator("dialog")
    expect(dialog).to_contain_text("Not in this catalog: ENG 999.")
    expect(dialog.get_by_role("checkbox", name="MTH 151")).not_to_be_checked()
    assert student.read_stored_text() is None
    student.click_button("Add these courses")
    student.expect_status("Added 6 courses")
    statuses = student.page.locator("#taken select").evaluate_all(
        "(menus) => Object.fromEntries(menus.map((menu) => [menu.dataset.id, menu.value]))"
    )
    taken = dict.fromkeys(["com-110", "sta-200", "chm-210", "chm-211", "csc-340"], "taken")
    assert statuses == taken | {"dat-110": "in-progress"}


def test_a_program_shows_its_map_its_slots_and_its_requirements(student):
    student.open_plan()
    student.page.get_by_label("Program", exact=True).select_option("Laboratory Science")
    student.expect_status("updated")
    fall = [("Fall 2027", "chm-210"), ("Fall 2027", "chm-211")]
    assert student.read_schedule() == [*fall, ("Spring 2028", "sta-200")]
    expect(student.page.locator(".next-term h3")).to_contain_text("6 credits")
    expect(student.page.locator("#schedule-section")).to_contain_text("not a degree audit")

    student.click_button("Choose: Breadth")
    student.page.locator("dialog").get_by_role("button", name="BUS 220").click()
    expect(student.get_step("bus-220")).to_contain_text("Counts toward Breadth")
    student.click_button("Already done: Humanities")
    expect(student.page.locator(".open-slot")).to_have_count(0)
    assert student.read_progress() == [
        "1 of 5 requirements done, and 4 more planned or in progress."
    ]


def test_each_broken_rule_shows_in_words_and_each_edit_can_be_undone(student):
    student.start_with(jobs=["data-analyst"], program="laboratory-science")
    original = student.read_schedule()
    student.move_course("DAT 210", "Fall 2027")
    expect(student.get_step("dat-210")).to_contain_text("Needs DAT 110 in an earlier term.")
    expect(student.get_step("dat-210")).to_contain_text("It runs in Spring.")
    assert set(original) - set(student.read_schedule()) == {("Spring 2028", "dat-210")}

    student.get_step("chm-211").drag_to(student.page.locator(".term h3").nth(1))
    student.expect_status("Needs CHM 211 in the same term or earlier.")

    student.click_button("Add a course")
    student.page.get_by_label("Find a course").fill("bus205")
    student.click_button("BUS 205")
    expect(student.get_step("bus-205")).to_contain_text("both this course and STA 200")

    student.click_button("Swap: SOC 200")
    student.click_button("PSY 200")
    expect(student.get_step("psy-200")).to_contain_text("Needed for SOC 300")
    student.click_button("Remove: PSY 200")
    expect(student.get_step("soc-300")).to_contain_text("Needs PSY 200 in an earlier term or SOC")

    edited = student.read_schedule()
    student.get_button("Undo").click(click_count=5)
    expect(student.get_button("Undo")).to_be_disabled()
    assert student.read_schedule() == original
    student.get_button("Redo").click(click_count=5)
    student.open_plan()
    assert student.read_schedule() == edited


def test_the_load_and_the_next_term_are_the_students_own(student):
    student.start_with(jobs=["data-analyst"])
    student.page.get_by_label("Credits per term").fill("3")
    student.page.keyboard.press("Enter")
    student.page.get_by_label("Next term").select_option("Spring 2028")
    expect(student.page.locator(".next-term h3")).to_have_text("Next term: Spring 2028 3 credits")
    terms = [term for term, _ in student.read_schedule()]
    assert len(terms) == len(set(terms)) == 5


def test_a_double_click_makes_one_change_that_can_be_undone(student):
    student.start_with(jobs=["market-researcher"], courses=["art-101", "mth-100"])
    original = student.list_planned_courses()
    for name in ("Remove: DAT 110", "Taken: DAT 110"):
        student.get_button(name).dblclick(delay=60)
        assert set(original) - set(student.list_planned_courses()) == {"dat-110"}
        student.click_button("Undo")
        expect(student.get_button("Undo")).to_be_disabled()
        assert student.list_planned_courses() == original
    student.get_button("Remove: ART 101").dblclick(delay=60)
    expect(student.page.locator("#taken li")).to_have_count(1)

    student.page.goto(f"{student.site_url}jobs/data-analyst/")
    checkbox = student.page.get_by_label("Taken: DAT 110")
    checkbox.dblclick(delay=60)
    expect(checkbox).to_be_checked()
    checkbox.click()
    assert "dat-110" not in student.read_stored_text()


def test_a_known_skill_drops_its_course_and_a_level_follows_the_student(student):
    page = student.page
    student.start_with(jobs=["data-analyst"], courses=["dat-110"])
    page.goto(f"{student.site_url}skills/demography/")
    page.get_by_label("I know this").check()
    page.get_by_label("Your level").select_option("Intermediate")
    student.open_plan()
    assert set(student.list_planned_courses()) == {"sta-200", "dat-210"}
    page.get_by_text("Jobs nearest to your courses").click()
    expect(page.locator("#nearest li").first).to_contain_text("2 of 4 subjects")
    page.goto(f"{student.site_url}jobs/software-engineer/")
    expect(page.locator("#ranked > li").first).to_have_attribute("data-level", "Intermediate")
