"""Time quizgen beside its peers, and print the tables of docs/performance.md. It needs Linux or macOS.

uv run --group benchmark python benchmarks/run.py
"""

import argparse
import compileall
import os
import platform
import tempfile
from contextlib import chdir
from pathlib import Path

import commands
import figures

PARTS = ("commands", "sized", "figures", "judging", "drawing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=int, nargs="+", default=[1, 10], help="multiples of the usual sizes")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    chosen = parser.parse_args()
    compileall.compile_dir(Path(__file__).parents[1] / "quizgen", quiet=1)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores.")
    # Commands come first: a child's peak memory starts from this process's, which the imports below raise.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["QUIZGEN_HOME"] = folder
        if {"commands", "sized"} & set(chosen.only):
            commands.run(chosen.scale if "sized" in chosen.only else [], "commands" in chosen.only)
        if "figures" in chosen.only:
            figures.run()
    if "judging" in chosen.only:
        import judging

        judging.run(chosen.scale)
    if "drawing" in chosen.only:
        import drawing

        drawing.run()


if __name__ == "__main__":
    main()
