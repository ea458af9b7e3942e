"""The teacher's pages through a real server. Its argument is the size of the class, by default 2,000."""

import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter, time

import httpx

import quizgen
from quizgen.classroom.online.online_class import online_class
from quizgen.store.facts import SingleAnswer

EXAM = Path(__file__).parents[1] / "examples" / "class" / "quiz.yaml"
WRITTEN = "4b"
ESSAY = "Treatment cuts the risk to that share of the controls' risk. " * 8


def answered_set(path: Path, students: int) -> None:
    """Each student has handed in online, with every third answer wrong."""
    roster = [{"name": f"Student {number}", "email": f"s{number}@example.edu"} for number in range(students)]
    quiz_set = quizgen.generate(str(EXAM), roster=roster, seed=1)
    quizgen.save(quiz_set, path)
    sittings = online_class(path).sittings
    with sittings.together():
        for number, sheet in enumerate(quiz_set.sheets):
            keys = enumerate(sheet.stored_keys().items(), number)
            texts = {label: key if at % 3 else "0.123" for at, (label, key) in keys} | {WRITTEN: ESSAY}
            sittings.start(sheet.code, time())
            sittings.save(sheet.code, [SingleAnswer(*pair) for pair in texts.items()], time())
            sittings.hand_in(sheet.code, time())


def timed(name: str, request: Callable[[], httpx.Response], times: int = 5) -> None:
    spans = []
    for _ in range(times):
        started = perf_counter()
        request().raise_for_status()
        spans.append(1000 * (perf_counter() - started))
    print(f"| {name} | {statistics.median(spans):,.0f} ms | {max(spans):,.0f} ms |", flush=True)


def measure(client: httpx.Client) -> None:
    print("| Request | Median | Slowest |\n|---|---|---|")
    timed("The first page after a start", lambda: client.get(""), 1)
    timed("Class", lambda: client.get(""))
    timed("Marking, while no answer has been judged", lambda: client.get("marking"), 1)
    timed("Marking", lambda: client.get("marking"))
    page = client.post("marking", data={"name": "Marker 1", "part": WRITTEN})

    def send(**fields: str) -> httpx.Response:
        nonlocal page
        version = re.findall(r'name="version" value="(.*?)"', page.text)[0]
        page = client.post(page.url, data={"version": version, **fields})
        return page

    new_lines = ({"new-text": f"Line {number}", "new-points": "1"} for number in range(3))
    timed("Adding a rubric line", lambda: send(do="rubric", **next(new_lines)), 3)
    timed("Saving a mark and showing the next answer", lambda: send(do="save", tick="added-1"), 100)
    timed("Results", lambda: client.get("results"))
    timed("The gradebook", lambda: client.post("download", data={"what": "plain.csv"}), 3)
    timed("Releasing the marks", lambda: client.post("release"), 1)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "quiz.json")
        answered_set(path, int(sys.argv[1]) if sys.argv[1:] else 2000)
        command = [str(Path(sys.executable).with_name("quizgen")), "serve", str(path), "--port", "0"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            assert server.stdout
            try:
                link = server.stdout.readline().strip()
                with httpx.Client(
                    base_url=link, follow_redirects=True, trust_env=False, timeout=300
                ) as client:
                    measure(client)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
