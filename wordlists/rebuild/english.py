"""English: SCOWL, with wordfreq choosing the everyday words."""

from wordfreq import zipf_frequency

from . import definitions, inflection, lists
from .language import Language
from .packages import SCOWL

ENGLISH = Language("en", longest=15)
ACCEPTED_LEVEL = 80
COMMON_LEVEL = 40
COMMON_SPELLINGS = ("english", "american", "british")
COMMON_ZIPF = 2.0


def rebuild() -> None:
    familiar = set().union(*(_scowl(spelling, COMMON_LEVEL) for spelling in COMMON_SPELLINGS))
    frequent = {word for word in familiar if zipf_frequency(word, "en") >= COMMON_ZIPF}
    built = lists.build(ENGLISH, _scowl("*", ACCEPTED_LEVEL), frequent, inflection.verb_forms)
    definitions.build(ENGLISH, built)


def _scowl(spelling: str, level: int) -> set[str]:
    """SCOWL's ordinary words of one spelling, from the commonest level up to `level`."""
    return ENGLISH.words(
        entry
        for file in SCOWL.path("usr/share/dict/scowl").glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
        for entry in file.read_text(encoding="utf-8").splitlines()
    )
