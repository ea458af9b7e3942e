"""Each of the teacher's jobs in Chromium, by keyboard alone."""

import csv
from datetime import UTC, datetime

from playwright.sync_api import expect


def tab_to(page, name):
    """Press Tab until the focus is on the control with this name, or with words that start so."""
    has_focus = """name => { const on = document.activeElement;
        return on.name === name
            || (on.matches("a, button, summary") && on.innerText.trim().startsWith(name)) }"""
    for _ in range(80):
        if page.evaluate(has_focus, name):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {name}.")


def press(page, key):
    """A key that leads to another page."""
    with page.expect_navigation():
        page.keyboard.press(key)


def follow(page, name):
    tab_to(page, name)
    press(page, "Enter")


def unfold(page, name):
    tab_to(page, name)
    page.keyboard.press("Enter")


def fill(page, name, text):
    tab_to(page, name)
    page.keyboard.press("Control+a")
    page.keyboard.type(text)


def shown(page):
    return page.locator(".response").inner_text()


def test_seeing_the_class_and_giving_time_and_links(course, open_page, audit, screen, http):
    page = open_page(course.teacher, screen)
    tiles = [" ".join(text.split()) for text in page.locator(".tiles a").all_inner_texts()]
    assert tiles == ["Everyone 5", "Not started 1", "At work 1", "Handed in 3"]
    unfold(page, "Extend for everyone")
    audit(page, "teacher-class")
    fill(page, "minutes", "10")
    press(page, "Enter")
    follow(page, "At work")
    assert page.locator("tbody th").all_inner_texts() == ["Student 04"]
    follow(page, "Student 04")
    unfold(page, "Extend for this student")
    fill(page, "minutes", "5")
    press(page, "Enter")
    assert [course.sittings.of(code).minutes for code in course.codes[3:]] == [60, 55]

    old = course.link(3)
    unfold(page, "Replace the link")
    follow(page, "Make a new link")
    new = page.locator("#link").input_value()
    assert [http.get(link).status_code for link in (new, old)] == [200, 404]


def test_a_deadline_is_in_the_browsers_zone(course, browser):
    with browser.new_context(timezone_id="America/New_York") as context:
        page = context.new_page()
        page.goto(course.teacher)
        unfold(page, "Extend for everyone")
        page.get_by_label("New deadline").fill("2090-07-01T17:00")
        follow(page, "Save for everyone")
    assert course.sittings.of(course.codes[4]).due == datetime(2090, 7, 1, 21, tzinfo=UTC).timestamp()


def test_marking_a_part(course, open_page, audit, screen, essays):
    page = open_page(course.teacher, screen)
    follow(page, "Marking")
    fill(page, "name", "Marker 1")
    audit(page, "teacher-marking")
    follow(page, "Mark 1b")
    order = [essays.index(shown(page))]
    page.keyboard.type("12")
    expect(page.locator("output")).to_have_text("3 of 3")
    press(page, "Enter")

    order.append(essays.index(shown(page)))
    page.keyboard.type("2aToo vague.")
    fill(page, "new-points", "-0.5")
    press(page, "Enter")
    page.keyboard.type("nSay how.")
    expect(page.locator("output")).to_have_text("1.5 of 3")
    audit(page, "teacher-desk")
    press(page, "Enter")

    order.append(essays.index(shown(page)))
    press(page, "ArrowLeft")
    press(page, "ArrowLeft")
    assert shown(page) == essays[order[0]]
    page.keyboard.type("1")
    press(page, "Enter")
    assert [course.points()[student] for student in order] == [2, 1.5, None]

    page.keyboard.type("a")
    for _ in range(5):  # back over the lines, to the points of the second
        if "line 2" not in page.evaluate("document.activeElement.ariaLabel"):
            page.keyboard.press("Shift+Tab")
    page.keyboard.type("1.25")
    audit(page, "teacher-desk-rubric")
    press(page, "Enter")
    page.keyboard.type("0")
    press(page, "Enter")
    assert [course.points()[student] for student in order] == [1.25, 0.75, 0]
    follow(page, "Review 1b")
    audit(page, "teacher-answers")
    assert not page.locator("#bold").count()

    follow(page, "Marking")
    follow(page, "Mark 1a")
    audit(page, "teacher-desk-reading")
    page.keyboard.type(shown(page).removesuffix(" or so"))
    press(page, "Enter")
    assert course.points("1a") == [1, 1, 1]


def test_marking_with_no_script(course, open_page):
    page = open_page(course.teacher + "marking", script=False)
    page.get_by_label("Your name").fill("Marker 1")
    page.get_by_role("button", name="Mark 1b").click()
    page.get_by_role("checkbox").first.check()
    page.get_by_label("Or a score").fill("2")
    page.get_by_role("button", name="Save and next").click()
    expect(page.get_by_role("alert")).to_contain_text("not both")
    page.get_by_label("Or a score").fill("")
    page.get_by_role("button", name="Save and next").click()
    page.get_by_label("Or a score").fill("2,5")
    press(page, "Enter")
    assert set(course.points()) == {1, 2.5, None}


def test_changing_a_mark_releasing_and_downloading(course, open_page, audit, screen, http, essays):
    page = open_page(course.teacher, screen)
    follow(page, "Student 03")
    assert essays[2] in page.locator("#part-1b").inner_text() and not page.locator("#bold").count()
    follow(page, "Change mark 1b")
    assert shown(page) == essays[2]
    expect(page.locator(".earlier")).to_contain_text("(a) 1 of 1 · 400")
    page.keyboard.type("2")
    press(page, "Enter")
    expect(page.locator(".total")).to_have_text("3 of 4 points")
    unfold(page, "History")
    audit(page, "teacher-student")

    follow(page, "Results")
    follow(page, "Release the marks")
    audit(page, "teacher-release")
    assert "Names a confounder" not in http.get(course.link(2)).text
    follow(page, "Release the marks")
    expect(page.get_by_text("Held back")).to_contain_text("Student 04")
    assert "on both X and Y. (2 points)" in http.get(course.link(2)).text
    audit(page, "teacher-results")
    tab_to(page, "Gradebook")
    page.keyboard.press("Tab")
    with page.expect_download() as started:
        page.keyboard.press("Enter")
    assert started.value.suggested_filename == "week-grades.csv"
    rows = csv.DictReader(started.value.path().read_text().splitlines())
    assert [row["score"] for row in rows] == ["1", "0", "3", "1", ""]


def test_settling_a_row_with_no_sheet(course, open_page, audit, screen, tmp_path):
    (tmp_path / "late.csv").write_text(
        "student,1a,1b\nStudent 01,1,\nStudnet Five,7,<b id=bold>Chance.</b>\n"
    )
    course.online.classroom.grade(tmp_path / "late.csv")
    page = open_page(course.teacher + "marking", screen)
    follow(page, "Settle 1 submission")
    audit(page, "teacher-doubts")
    assert not page.locator("#bold").count()
    fill(page, "reply", "Student 05")
    press(page, "Enter")
    assert course.online.classroom.marked("Student 05").answer("1a").response == "7"
