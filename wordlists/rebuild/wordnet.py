"""Reads WordNet's database: each lower-case word's senses, and the irregular inflections."""

import re
from collections import defaultdict
from dataclasses import dataclass

from .packages import WORDNET

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
PART_IN_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}


@dataclass(frozen=True)
class Synset:
    words: tuple[str, ...]
    gloss: str
    usages: frozenset[str]
    """Offsets of the noun synsets that label this one's usage, such as slang."""


@dataclass(frozen=True)
class Sense:
    part: str
    gloss: str
    synonyms: tuple[str, ...]
    count: int
    """How often WordNet's tagged texts use the word in this sense."""
    labelled_offensive: bool


def senses() -> dict[str, list[Sense]]:
    """Each word's senses, the most used first. Names are left out."""
    synsets = {part: _synsets(part) for part in PARTS_OF_SPEECH}
    offensive = {at for at, noun in synsets["noun"].items() if OFFENSIVE_USAGES & set(noun.words)}
    counts = {
        (word, PART_IN_SENSE_KEY[rest[0]], int(number)): int(count)
        for key, number, count in map(str.split, _lines("cntlist.rev"))
        for word, rest in [key.split("%")]
    }
    found = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for word, _, total, *rest in map(str.split, _lines(f"index.{part}")):
            for number, offset in enumerate(rest[-int(total) :], start=1):
                synset = synsets[part][offset]
                if word in synset.words:
                    count = counts.get((word, part, number), 0)
                    labelled = bool(synset.usages & offensive)
                    found[word].append(Sense(part, synset.gloss, synset.words, count, labelled))
    return {word: sorted(each, key=lambda sense: -sense.count) for word, each in found.items()}


def irregular_forms() -> list[tuple[str, str, str]]:
    """Triples of form, lemma and part of speech, such as mice, mouse, noun."""
    return [
        (form, lemma, part)
        for part in PARTS_OF_SPEECH
        for form, *lemmas in map(str.split, _lines(f"{part}.exc"))
        for lemma in lemmas
        if lemma != form
    ]


def _synsets(part: str) -> dict[str, Synset]:
    found = {}
    for line in _lines(f"data.{part}"):
        head, gloss = line.split(" | ", 1)
        offset, _, _, size, *rest = head.split()
        # Adjectives may carry a position marker, as in "galore(ip)".
        words = tuple(word.split("(")[0] for word in rest[: 2 * int(size, 16) : 2])
        found[offset] = Synset(words, gloss, frozenset(re.findall(r";u (\d{8})", head)))
    return found


def _lines(name: str) -> list[str]:
    text = WORDNET.path(f"usr/share/wordnet/{name}").read_text(encoding="utf-8")
    # The licence at the top of each file is indented.
    return [line for line in text.splitlines() if not line.startswith(" ")]
