"""Serves the main job's set on loopback, to show that an installed copy has its pages and styles."""

import csv
import re
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

fetch = build_opener(ProxyHandler({})).open
serve = ["quizgen", "serve", "week1.json", "--port", "0"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = server.stdout.readline().partition("/t/")[0]
        export = ["quizgen", "export", "week1.json", "-o", "links.csv", "--what", "links", "--url", address]
        subprocess.run(export, check=True)
        link = next(csv.DictReader(Path("links.csv").read_text().splitlines()))["link"]
        page = fetch(link, timeout=60).read().decode()
        assert "Question 1" in page
        for asset in re.findall(r'"(/static/.*?)"', page):
            assert fetch(address + asset, timeout=60).read()
    finally:
        server.terminate()
