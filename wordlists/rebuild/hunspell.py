"""Expands a Hunspell dictionary into every form that its affixes allow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from spylls.hunspell import Dictionary
from spylls.hunspell.data.aff import Aff

from .language import Language

Form = tuple[str, set[str]]
"""A spelling, and the flags that say what may be added to it."""


def families(language: Language, base: Path, *, prefixes: bool) -> dict[str, set[str]]:
    """Maps each stem of `base`.dic to its playable forms, both folded."""
    dictionary = Dictionary.from_files(str(base))
    aff = dictionary.aff
    found: dict[str, set[str]] = defaultdict(set)
    for entry in dictionary.dic.words:
        if aff.FORBIDDENWORD in entry.flags or not entry.stem.islower():
            continue
        bare = [(entry.stem, entry.flags)]
        once = list(_suffixed(aff, bare))
        forms = [*bare, *once, *_suffixed(aff, once)]
        spellings = [text for text, flags in forms if aff.NEEDAFFIX not in flags]
        found[language.fold(entry.stem)] |= language.words(spellings)
        if prefixes:
            for prefix in (rule for flag in entry.flags for rule in aff.PFX.get(flag, ())):
                if prefix.cond_regexp.search(entry.stem):
                    stem, *derived = (
                        prefix.add + text.removeprefix(prefix.strip)
                        for text in (entry.stem, *spellings)
                    )
                    found[language.fold(stem)] |= language.words(derived)
    return dict(found)


def _suffixed(aff: Aff, forms: Iterable[Form]) -> Iterator[Form]:
    for text, flags in forms:
        for suffix in (rule for flag in flags for rule in aff.SFX.get(flag, ())):
            if text.endswith(suffix.strip) and suffix.cond_regexp.search(text):
                yield text.removesuffix(suffix.strip) + suffix.add, suffix.flags
