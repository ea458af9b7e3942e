"""A server on loopback, and the Chromium that is on the PATH."""

import os
import shutil
import threading
from pathlib import Path

import httpx
import pytest
from web_class import WebClass

from quizgen.ui.web.lanes import Lanes
from quizgen.ui.web.served_set import site_of_set
from quizgen.ui.web.server import listen, local_address, server_for

SCREENS = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 375, "height": 720}}


@pytest.fixture
def serve():
    """`serve(site)` runs it in a thread until the test ends, and returns its address."""
    running = []

    def serve(site):
        listener, server = listen("127.0.0.1", 0), server_for(site)
        thread = threading.Thread(target=server.run, args=([listener],))
        running.append((server, thread))
        address = local_address(listener)
        thread.start()
        return address

    yield serve
    for server, thread in running:
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def lanes():
    """Worker processes are slow to start, so a module's tests share them."""
    shared = Lanes()
    yield shared
    shared.close()


@pytest.fixture
def served(tmp_path, serve, lanes):
    """`served("minutes: 30")` is a `WebClass` with those exam settings, and its site."""

    def served(settings="", **options):
        made = WebClass(tmp_path, settings, **options)
        made.site = site_of_set(made.path, lanes)
        made.address = serve(made.site)
        return made

    return served


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as client:
        yield client


# Playwright keeps a thread and an event loop, which must be gone before tests that fork.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no Chromium on the PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(params=SCREENS)
def screen(request):
    """Runs a test at each width."""
    return request.param


@pytest.fixture
def open_page(browser):
    """`open_page(address)` uses a new profile. A script's error or a breach of policy fails the test."""
    contexts, faults = [], []

    def open_page(address, screen="desktop", script=True):
        contexts.append(browser.new_context(viewport=SCREENS[screen], java_script_enabled=script))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def audit():
    """`audit(page, name)` runs axe-core in light and dark, and checks that nothing sticks out sideways.

    Where QUIZGEN_SCREENSHOTS names a folder, it saves a picture of each there.
    """
    from axe_playwright_python.sync_playwright import Axe

    def audit(page, name):
        width = page.viewport_size["width"]
        page.evaluate(Axe().axe_script)
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            if folder := os.environ.get("QUIZGEN_SCREENSHOTS"):
                page.evaluate("scrollTo(0, 0)")
                page.screenshot(path=Path(folder, f"{name}-{width}-{scheme}.png"), full_page=True)
            only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
            options = {"resultTypes": ["violations"], "preload": False, **only}
            # Unlike evaluate, this has a time limit.
            run = "options => axe.run(options).then(results => results.violations)"
            found = page.wait_for_function(run, arg=options, timeout=60_000).json_value()
            serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
            assert not [(fault["id"], node["html"]) for fault in serious for node in fault["nodes"]]
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    return audit
