"""The tutor's sentences that say how to do something, which differ between a prompt and a page."""

from typing import NamedTuple


class Phrases(NamedTuple):
    try_again: str
    not_judged: str
    after_hints: str
    see_progress: str
    for_more: str  # {} is the option that left nothing to ask


AT_A_PROMPT = Phrases(
    "Try once more, or type :hint.",
    "Type it in another way, or :key to compare for yourself.",
    ":key gives this answer, and :solution the working.",
    " See more with: quizgen progress",
    " For more, leave out --{}.",
)
ON_A_PAGE = Phrases(
    "Try once more, or take a hint.",
    "Type it in another way, or show the key to compare for yourself.",
    "You can still see the key, or the whole solution.",
    "",
    "",
)
