"""Builds `definitions.tsv`: `word<TAB>gloss` for a lemma, `word<TAB>=lemma` for an inflection."""

import sys
from collections import Counter, defaultdict

from . import glosses, inflection, wordnet
from .language import Language
from .lists import Lists

LONGEST_RARE_WORD = 8
# An inflected form keeps a gloss of its own ("building", "left") if it is tagged this often.
INDEPENDENT_USES = 4
ENDINGS = {"noun": inflection.plurals, "verb": inflection.verb_forms, "adj": inflection.comparisons}


def build(language: Language, lists: Lists) -> None:
    playable = lists.accepted - lists.blocked
    senses = {word: each for word, each in wordnet.senses().items() if word in playable}
    written = _written(language, lists)
    chosen = {word: glosses.choose(each, lists.blocked) for word, each in senses.items()}
    entries = {word: glosses.shorten(sense.gloss) for word, sense in chosen.items() if sense}
    entries |= written

    for form, lemmas in _lemmas(senses, entries).items():
        lemma = max(sorted(lemmas), key=lambda word: (lemmas[word], len(word)))
        own_uses = sum(sense.count for sense in senses.get(form, ()))
        independent = form in entries and (
            own_uses >= min(INDEPENDENT_USES, lemmas[lemma]) or form.endswith("er")
        )
        if form in playable and form not in written and not independent:
            entries[form] = f"={lemma}"

    wanted = {word for word in entries if word in lists.common or len(word) <= LONGEST_RARE_WORD}
    lemma_of = {word: _follow(word, entries) for word in wanted}
    lines = {f"{lemma}\t{entries[lemma]}" for lemma in lemma_of.values()}
    lines |= {f"{word}\t={lemma}" for word, lemma in lemma_of.items() if word != lemma}
    language.write("definitions.tsv", lines)
    if missing := lists.common - wanted:
        sys.exit(f"common words need a line in curation/definitions.tsv: {sorted(missing)}")


def _written(language: Language, lists: Lists) -> dict[str, str]:
    """The curation file's entries, which outrank WordNet's."""
    written = dict(line.split("\t") for line in language.curation("definitions.tsv"))
    for word, gloss in written.items():
        if word not in lists.accepted or glosses.blocked_words_in(f"{word} {gloss}", lists.blocked):
            sys.exit(f"curation/definitions.tsv: {word} is unknown, or its line has a blocked word")
    return written


def _lemmas(
    senses: dict[str, list[wordnet.Sense]], entries: dict[str, str]
) -> dict[str, Counter[str]]:
    """For each inflected form, the defined words it may come from and how much each is used."""
    forms = [triple for triple in wordnet.irregular_forms() if triple[1] in entries]
    for word, gloss in entries.items():
        if word in senses:
            parts = {sense.part for sense in senses[word]} & ENDINGS.keys()
        else:
            parts = set() if gloss.startswith("=") else {"noun", "verb"}
        # Two-letter words would claim "bed", "his" and "used".
        if len(word) > 2:
            forms += [(form, word, part) for part in parts for form in ENDINGS[part](word)]

    found: dict[str, Counter[str]] = defaultdict(Counter)
    for form, lemma, part in set(forms):
        found[form][lemma] += sum(s.count for s in senses.get(lemma, ()) if s.part == part)
    return found


def _follow(word: str, entries: dict[str, str]) -> str:
    """The word whose gloss defines `word`: "paintings" may lead through "painting" to "paint"."""
    trail = [word]
    while (entry := entries.get(trail[-1], "")).startswith("=") and entry[1:] not in trail:
        trail.append(entry[1:])
    if not entry or entry.startswith("="):
        sys.exit(f"no gloss at the end of {' = '.join(trail)}")
    return trail[-1]
