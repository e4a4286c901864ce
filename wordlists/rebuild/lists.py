"""Turns a language's source words and curation files into its three lists."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .language import Language
from .packages import CUSS, NAUGHTY_WORDS


@dataclass(frozen=True)
class Lists:
    accepted: set[str]
    common: set[str]
    blocked: set[str]


def build(
    language: Language,
    dictionary: set[str],
    frequent: set[str],
    inflect: Callable[[str], Iterable[str]],
) -> Lists:
    """Writes the lists. `inflect` may guess: only the dictionary's words are kept from it."""
    new, junk = language.edits("accepted.txt")
    everyday, awkward = language.edits("common.txt")
    offensive, innocent = language.edits("blocked.txt")

    accepted = (dictionary | new | everyday) - junk
    stems = ((_flagged(language) & accepted) | offensive) - innocent
    forms = {form for stem in stems for form in inflect(stem)}
    blocked = (stems | (forms & accepted)) - innocent
    common = ((frequent & accepted) | everyday) - awkward - blocked

    language.write("accepted.txt", accepted)
    language.write("common.txt", common)
    language.write("blocked.txt", blocked)
    return Lists(accepted, common, blocked)


def _flagged(language: Language) -> set[str]:
    """Words that `naughty-words` lists or that `cuss` rates as likely profane."""
    listed = json.loads(NAUGHTY_WORDS.path(f"package/{language.code}.json").read_bytes())
    module = "index" if language.code == "en" else language.code
    ratings = CUSS.path(f"package/{module}.js").read_text(encoding="utf-8")
    return language.words(listed + re.findall(r"^  '?(\w+)'?: 2,?$", ratings, re.MULTILINE))
