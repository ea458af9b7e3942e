import csv
import re
from pathlib import Path

import pytest

from quizgen.classroom.online.online_class import online_class

URL = "https://quiz.example.edu"


def export(run, *options, name="q.json"):
    run("export", name, "-o", "links.csv", "--what", "links", *options)
    return list(csv.DictReader(Path("links.csv").read_text().splitlines()))


def test_links_are_ready_for_a_mail_merge_and_stay_the_same(run, codes):
    rows = export(run, "--url", f"{URL}/")
    assert [list(row.values())[:2] for row in rows] == [
        [f"Student {n}", f"s{n}@example.edu"] for n in (1, 2, 3, 4)
    ]
    assert list(rows[0]) == ["student", "email", "link"]
    secrets = [re.fullmatch(rf"{URL}/s/([0-9a-f]{{40}})/", row["link"])[1] for row in rows]
    links = online_class(Path("q.json").absolute()).links
    assert list(map(links.holder, secrets)) == codes
    assert export(run) == rows
    assert secrets[0] not in Path("q.json").read_text()

    new = links.replace(codes[0])
    assert (links.holder(secrets[0]), links.holder(new)) == (None, codes[0])
    assert export(run) == [rows[0] | {"link": f"{URL}/s/{new}/"}, *rows[1:]]


def test_the_same_seed_gives_other_links(run, codes):
    run("generate", "e.yaml", "--roster", "r.csv", "--seed", 1, "-o", "twin.json")
    one, twin = export(run, "--url", URL), export(run, "--url", URL, name="twin.json")
    assert len({row["link"] for row in one + twin}) == 8


@pytest.mark.parametrize(
    "options",
    [[], ["--url", "quiz.example.edu"], ["--url", f"{URL}/week1"], ["--url", URL, "--format", "pdf"]],
)
def test_links_without_a_usable_address_or_table_are_refused(run, codes, options):
    run("export", "q.json", "-o", "links.csv", "--what", "links", *options, status=2)
    assert not Path("links.csv").exists()
