"""What a class's record holds of a set that is answered online. Times are in seconds since 1970."""

from msgspec import field

from quizgen.store.facts import Fact

LINKS = "@"  # where links and the site's address are filed
TEACHER = ""  # the holder of the teacher's link


class Link(Fact, frozen=True, tag="link"):
    """It takes the place of its holder's earlier one."""

    holder: str  # a sheet's code, or TEACHER
    secret: str


class SiteAddress(Fact, frozen=True, tag="site-address"):
    url: str


class Started(Fact, frozen=True, tag="started"):
    time: float


class HandedIn(Fact, frozen=True, tag="handed-in"):
    time: float


class Reopened(Fact, frozen=True, tag="reopened"):
    """Takes back a hand-in."""


class Extension(Fact, frozen=True, tag="extension"):
    """For a sheet or for the class. A field that is set takes the place of an earlier extension's."""

    minutes: float | None = None
    due: float | None = None


class Checked(Fact, frozen=True, tag="checked"):
    """The verdict that a student was given on a try at homework."""

    label: str
    text: str
    status: str
    score: float
    feedback: str
    rests_on: dict[str, str] = field(default_factory=dict)  # the earlier answers that it follows from
    basis: int = 0  # a checksum of the key that it was judged by


class Release(Fact, frozen=True, tag="release"):
    is_released: bool = True


class KeysSeen(Fact, frozen=True, tag="keys-seen"):
    pass
