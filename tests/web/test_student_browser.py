"""A student's whole job in Chromium."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from web_class import KINDS, WebClass, from_now

import quizgen

expect.set_options(timeout=20_000)


def answer_every_kind(page):
    page.get_by_label("Poisson").check()
    page.get_by_label("A residual").check()
    page.get_by_label("A slope").check()
    for number, letter in enumerate("ABC", 1):
        page.get_by_label(f"Place {number}").select_option(letter)
    for number, letter in enumerate("AB", 1):
        page.get_by_label(f"Item {number}").select_option(f"{number}{letter}")
    page.get_by_label("Answer 2e").fill("1 0\n0 1")
    page.get_by_label("Answer 2f").fill("3x^2")


def all_saved(page):
    expect(page.locator("#save-state")).to_have_text("All saved")


def test_an_exam_from_its_start_to_its_marks(served, open_page, audit, screen):
    exam = served(f"minutes: 45\ndue: {from_now(days=1)}\ninstructions: You may use a calculator.")
    page = open_page(exam.link(), screen)
    assert "portfolio" not in page.content()
    audit(page, "start")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"4[45]:\d\d left"))

    page.get_by_label("Answer 1a").fill(upside_down := f"{1 / exam.rate():.4f}")
    page.get_by_label("Answer 1b").fill("1,280")
    answer_every_kind(page)
    page.get_by_label("Answer 2g").fill(essay := "<script>alert(1)</script> It is\ndiscrete.")
    page.get_by_label("Answer 2g").blur()
    all_saved(page)
    expect(page.locator("#part-1b-note")).to_contain_text("Which do you mean?")
    audit(page, "questions")
    page.get_by_role("button", name="1280", exact=True).click()
    all_saved(page)
    assert exam.saved() == {"1a": upside_down, "1b": "1280", **KINDS, "2g": essay}

    page.reload()
    expect(page.get_by_label("A slope")).to_be_checked()
    expect(page.get_by_label("Place 3")).to_have_value("C")
    expect(page.get_by_label("Item 2")).to_have_value("2B")
    expect(page.get_by_label("Answer 2g")).to_have_value(essay)
    page.get_by_role("button", name="Review and hand in").click()
    expect(page.locator("h1")).to_have_text("Ready to hand in?")
    audit(page, "confirm")
    page.get_by_role("button", name="Hand in").click()
    expect(page.locator("h1")).to_have_text("Handed in")
    audit(page, "handed-in")

    exam.sittings.release()
    page.reload()
    expect(page.locator(".score")).to_contain_text("6 of 9 points")
    for words in ("The claims go on top.", "divides the one count", "<script>alert(1)</script>"):
        expect(page.locator("main")).to_contain_text(words)
    audit(page, "marks")


def test_an_exam_by_keyboard_alone(served, open_page):
    exam = served("minutes: 45")
    page = open_page(exam.link())

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
                return
        pytest.fail(f"Tab never reaches {selector}")

    def press_button(selector):
        tab_to(selector)
        with page.expect_navigation():
            page.keyboard.press("Enter")

    press_button("button.start")
    typing = [("1a", "1/4\n"), ("2b", " "), ("2c", "C"), ("2c", "A"), ("2c", "B"), ("2d", "B"), ("2g", "Why")]
    for label, keys in typing:
        if label == "2b":
            tab_to("[name='2a']")
            page.keyboard.press("ArrowDown")
        tab_to(f"[name='{label}']")
        page.keyboard.type(keys)
    expect(page.locator("#part-1a-note")).to_contain_text("Read as: 1/4 = 0.25")
    press_button("[name=hand-in]")
    press_button("button.primary")
    expect(page.locator("h1")).to_have_text("Handed in")
    assert exam.saved() == {"1a": "1/4", "2a": "B", "2b": "A", "2c": "C A B", "2d": "1B", "2g": "Why"}


def test_the_plain_form_needs_no_script(served, open_page):
    exam = served()
    page = open_page(exam.link(), script=False)
    answer_every_kind(page)
    page.get_by_label("Answer 1a").fill("2 +")
    page.get_by_label("Answer 1b").fill("1,280")
    page.get_by_label("Answer 1b").press("Enter")
    expect(page.locator("#part-1a-note")).to_contain_text("cannot be marked as it is")
    page.get_by_role("button", name="1280", exact=True).click()
    expect(page.get_by_label("Answer 1b")).to_have_value("1280")
    page.get_by_label("A residual").uncheck()
    page.get_by_label("A slope").uncheck()
    page.get_by_label("Clear my choice").check()
    page.get_by_role("button", name="Review and hand in").click()
    page.get_by_role("button", name="Hand in", exact=True).click()
    expect(page.locator("h1")).to_have_text("Handed in")
    kept = {label: text for label, text in KINDS.items() if label not in ("2a", "2b")}
    assert exam.saved() == {"1a": "2 +", "1b": "1280", **kept}


def test_a_dropped_connection_shows_and_loses_nothing(served, open_page, audit):
    exam = served()
    page = open_page(exam.link(), "phone")
    page.context.set_offline(True)
    page.get_by_label("Answer 1a").fill("0.5")
    page.get_by_label("Poisson").check()
    expect(page.locator("#trouble")).to_contain_text("No connection")
    expect(page.locator("#save-state")).to_have_text("2 not saved")
    audit(page, "offline")
    page.get_by_role("button", name="Review and hand in").click()
    assert exam.saved() == {}
    page.context.set_offline(False)
    all_saved(page)
    assert exam.saved() == {"1a": "0.5", "2a": "B"}


def test_unsent_answers_outlast_the_tab_but_do_not_undo_newer_ones(served, open_page, http):
    exam = served()
    page = open_page(exam.link())
    context = page.context
    context.set_offline(True)
    page.get_by_label("Answer 1a").fill("0.5")
    page.get_by_label("Answer 1b").fill("7")
    page.close()
    http.post(exam.link(), data={"1b": "8"})
    context.set_offline(False)
    page = context.new_page()
    page.goto(exam.link())
    expect(page.locator("#part-1a-note")).to_have_text("Saved.")
    expect(page.locator("#part-1b-note")).to_contain_text("never sent: 7")
    assert exam.saved() == {"1a": "0.5", "1b": "8"}

    context.set_offline(True)
    page.get_by_label("Answer 1a").fill("0.75")
    http.post(f"{exam.link()}hand-in")
    context.set_offline(False)
    expect(page.locator("#unsent")).to_contain_text("0.75")
    assert exam.saved() == {"1a": "0.5", "1b": "8"}


def test_the_page_closes_when_time_is_up(served, open_page, audit):
    exam = served(f"due: {from_now(hours=1)}")
    page = open_page(exam.link())
    page.get_by_label("Answer 1a").fill("0.5")
    all_saved(page)
    exam.sittings.extend(None, due=datetime.now(UTC) + timedelta(seconds=1))
    page.reload()
    expect(page.locator("h1")).to_have_text("Time is up")
    audit(page, "time-up")


def test_a_set_that_is_not_open_yet(served, open_page, audit):
    page = open_page(served(f"opens: {from_now(hours=1)}").link(), "phone")
    expect(page.locator("main")).to_contain_text("Not open yet")
    audit(page, "early")


def test_homework_gives_verdicts_at_once(served, open_page, audit, screen):
    homework = served("tries: 2", sections="[rate.yaml]")
    page = open_page(homework.link(), screen)
    page.get_by_label("Answer 1a").fill(f"{1 / homework.rate():.4f}")
    page.get_by_role("button", name="Check question 1").click()
    expect(page.locator("#part-1a")).to_contain_text("The claims go on top.")
    expect(page.locator("#part-1a")).to_contain_text("1 try left")
    audit(page, "homework")
    page.get_by_label("Answer 1a").fill(f"{homework.rate():.4f}")
    page.get_by_role("button", name="Check question 1").click()
    expect(page.locator("#part-1a")).to_contain_text("Correct: 1 of 1 point")
    expect(page.get_by_label("Answer 1a")).not_to_be_editable()


def test_a_handout_needs_no_server_and_saves_a_file_to_grade(tmp_path, open_page, audit, screen):
    week = WebClass(tmp_path)
    quiz_set = quizgen.load(week.path)
    files = quizgen.export_set(quiz_set, tmp_path / "out", what="handout", format="html").files
    assert [file.name for file in files] == [
        f"Student-0{n}-{code}.html" for n, code in enumerate(week.codes, 1)
    ]
    for secret in (f"{week.rate():.4f}", "claims go on top", "divides the one", "discrete", "http"):
        assert secret not in files[0].read_text(encoding="utf-8").replace("http-equiv", "")
    page = open_page(files[0].as_uri(), screen)
    page.get_by_label("Answer 1a").fill(f"{week.rate():.4f}")
    answer_every_kind(page)
    page.get_by_label("Answer 2g").fill(essay := '=1+1, "é"\nand more')
    page.reload()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save my answer file").press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Not answered: 1b.")
    audit(page, "handout")
    saving.value.save_as(hand_in := tmp_path / saving.value.suggested_filename)
    assert "\"'=1+1" in hand_in.read_text(encoding="utf-8")
    results = quizgen.grade(quiz_set, hand_in)
    [marked] = results.sheets
    assert (marked.student, marked.score, results.notices) == ("Student 01", 7, ())
    assert marked.answer("2g").response == essay
    page.goto(files[1].as_uri())
    expect(page.get_by_label("Answer 1a")).to_be_empty()


def test_figures_gaps_data_and_sections_are_served(served, open_page, audit, screen):
    exam = served(sections="[{from: rich.yaml, title: Part one}]")
    page = open_page(exam.link(), screen)
    expect(page.get_by_role("heading", name="Part one")).to_be_visible()
    expect(page.locator(".plot svg")).to_be_visible()
    with page.expect_download() as saving:
        page.get_by_role("link", name="claims.csv").click()
    assert "12" in saving.value.path().read_text().split()
    page.locator("p", has_text="The total is").get_by_label("Answer 1a").fill("30 + 8")
    expect(page.locator("#part-1a-note")).to_contain_text("38")
    assert exam.saved() == {"1a": "30 + 8"}
    audit(page, "rich")


def test_a_second_tab_does_not_pass_off_an_old_answer_as_saved(served, open_page, audit):
    exam = served(sections="[rate.yaml]")
    first, second = open_page(exam.link(), "phone"), open_page(exam.link())
    for page, answer in ((first, "0.5"), (second, "0.6")):
        page.get_by_label("Answer 1a").fill(answer)
        expect(page.locator("#part-1a-note")).to_have_text("Saved.")
    first.get_by_label("Answer 1b").fill("7")
    expect(first.locator("#part-1a-note")).to_contain_text("changed in another window")
    expect(first.locator("#part-1b-note")).to_have_text("Saved.")
    audit(first, "two-tabs")
    assert exam.saved() == {"1a": "0.6", "1b": "7"}
    first.get_by_role("button", name="Use this one").click()
    expect(first.locator("#part-1a-note")).to_have_text("Saved.")
    second.evaluate("dispatchEvent(new Event('focus'))")
    second.locator("#part-1a").get_by_role("button", name="Show that one").click()
    expect(second.get_by_label("Answer 1a")).to_have_value("0.5")
    assert exam.saved() == {"1a": "0.5", "1b": "7"}


def test_an_essay_that_is_typed_without_a_pause_is_saved_on_the_way(served, open_page):
    exam = served()
    page = open_page(exam.link())
    page.clock.install()
    page.reload()
    page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=30))
    page.get_by_label("Answer 2g").focus()
    with page.expect_response(lambda response: "2g=" in (response.request.post_data or "")):
        for _ in range(10):
            page.keyboard.type("a")
            page.clock.run_for(1000)
    assert exam.saved()["2g"].startswith("aaa")


def test_with_no_connection_at_the_deadline_a_student_is_not_told_to_keep_working(served, open_page):
    exam = served("minutes: 1", sections="[rate.yaml]")
    page = open_page(exam.link())
    page.clock.install()
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("timer")).to_be_visible()
    page.context.set_offline(True)
    page.get_by_label("Answer 1a").fill("0.5")
    expect(page.locator("#trouble")).to_contain_text("Keep working")
    page.clock.fast_forward(61_000)
    expect(page.locator("#trouble")).to_contain_text("Time is up")
