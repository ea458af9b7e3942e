"""Sheets are prepared ahead, and a worker that is busy or broken costs a student nothing."""

import asyncio
import os
import subprocess
import sys
import time

import pytest
from web_class import WebClass

from quizgen.store.facts import SingleAnswer
from quizgen.ui.web.student import prepared, routes


def test_once_the_clock_runs_the_questions_need_no_worker(served, http, lanes, monkeypatch):
    exam, run, late_jobs = served("minutes: 30"), lanes.run, []

    async def watched(lane, work, *arguments, **options):
        result = await run(lane, work, *arguments, **options)
        if exam.codes[0] in arguments or work is routes.views.answered_cards:
            late_jobs.extend([work] if exam.sittings.of(exam.codes[0]).started else [])
        return result

    monkeypatch.setattr(lanes, "run", watched)
    assert "portfolio" in http.post(f"{exam.link()}start").text
    assert late_jobs == []


def test_sheets_past_the_limit_of_memory_are_prepared_again(tmp_path, lanes, monkeypatch):
    week = WebClass(tmp_path)
    monkeypatch.setattr(prepared, "_MOST_BYTES", 1)
    sheets = prepared.PreparedSheets(week.path, lanes)

    async def scene():
        await sheets.prepare_all(week.codes)
        return [(await sheets.blank_sheet(code)).student for code in week.codes * 2]

    assert asyncio.run(scene()) == ["Student 01", "Student 02", "Student 03"] * 2
    assert not sheets._packed


def test_an_answer_that_could_not_be_read_in_time_is_judged_as_from_a_file(served, http, lanes, monkeypatch):
    week = served()
    monkeypatch.setattr(routes, "_READING_SECONDS", 0.01)
    lanes.warm_up("reading", time.sleep, 2)
    assert "too busy" in http.post(f"{week.link()}save", data={"1b": "1,280"}).text
    assert week.sittings.of(week.codes[0]).answers == {"1b": SingleAnswer("1b", "1,280", "")}


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such priorities.")
def test_costly_answers_give_way_for_the_processor(lanes):
    assert asyncio.run(lanes.run("slow", os.nice, 0)) == min(os.nice(0) + 5, 19)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such limit.")
def test_a_class_may_hold_more_connections_than_the_usual_limit():
    program = (
        "import os, resource as r; from quizgen.ui.web import server;"
        "r.setrlimit(r.RLIMIT_NOFILE, (64, 1024)); server._allow_many_connections();"
        "[os.dup(1) for _ in range(900)]"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
