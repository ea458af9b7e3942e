"""A class of three that practises the problems of tests/web/exam, and a student who fills in its forms."""

import re
from pathlib import Path

from bs4 import BeautifulSoup

from quizgen.classroom.online.practice_roster import enrol
from quizgen.store.history import History
from quizgen.store.practice_class import TEACHER, Member, PracticeClass
from quizgen.ui.web.practice.course import Course
from quizgen.ui.web.practice.teacher import ClassSite

BANK = Path(__file__).parent / "web" / "exam"
COURSE = Course(tuple(str(BANK / f"{name}.yaml") for name in ("rate", "kinds", "rich")))
ROSTER = [{"name": f"Student 0{number}", "email": f"s{number}@example.edu"} for number in (1, 2, 3)]


def counts_in(text):
    """The claims and policies of the problem `rate`."""
    found = re.search(r"had (\d+) claims on (\d+)", re.sub("[,\u202f\u2009]", "", text))
    return int(found[1]), int(found[2])


class ServedClass:
    def __init__(self, folder, serve, lanes):
        self.members = PracticeClass(folder)
        enrol(self.members, ROSTER)
        self.members.save([Member(TEACHER, {}, "teachers-secret")])
        self.site = ClassSite(COURSE, self.members, "", lanes)
        self.app = self.site.build()
        self.site.address = self.address = serve(self.app)
        self.teacher = self.site.link(self.members.member(TEACHER))

    def link(self, student=0):
        return self.site.link(self.members.students()[student])

    def rows(self, query, student=0):
        history = History(self.members.history_folder(self.members.students()[student]))
        try:
            return list(map(tuple, history.database.run(query)))
        finally:
            history.close()


class Forms:
    """It keeps all that it was sent."""

    def __init__(self, http, link):
        self.http, self.link, self.sent = http, link, []

    def get(self, path=""):
        return self._opened(self.http.get(self.link + path))

    def post(self, path, **fields):
        return self._opened(self.http.post(self.link + path, data=fields))

    def form(self, **fields):
        """The path and fields that the page would post."""
        form = self.page.select_one("main form")
        hidden = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
        return form["action"].split("/", 3)[3], hidden | fields

    def press(self, button, **fields):
        path, fields = self.form(do=button, **fields)
        return self.post(path, **fields)

    def _opened(self, response):
        self.sent.append(response.text)
        self.status, self.path = response.status_code, response.url.path.split("/", 3)[-1]
        self.page = BeautifulSoup(response.text, "html.parser")
        self.text = " ".join(self.page.get_text(" ").split())
        return self.text
