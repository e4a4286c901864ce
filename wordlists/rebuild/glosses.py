"""Chooses one inoffensive sense of a word and cuts its gloss down to a line."""

import re

from .wordnet import Sense

LONGEST = 110
OFFENSIVE = re.compile(
    r"\b(slurs?|derogatory|disparaging|pejorative|obscene|vulgar|offensive|insulting)\b"
    r"(.* )?(terms?|names?|words?|slang|reference)\b"
    r"|\([^)]*(slur|offensive|derogatory|disparag|pejorative|obscene|vulgar)"
    r"|terms? of (abuse|contempt|disparagement)|considered offensive"
    r"|homosexual|effeminate|promiscuous|retarded|subnormal|\bgypsy|half-breed|mixed race"
    r"|mentally irregular|sex appeal|especially a woman\)|vulgar shrew"
    r"|\b(woman|girl)\b.*\b(ugly|unattractive|immoral|slovenly|sexually)\b"
    r"|\b(ugly|unattractive|immoral|slovenly|untidy|lewd|sexually attractive)\b.*\b(woman|girl)\b",
    re.IGNORECASE,
)
COARSE = re.compile(
    r"\bsex|intercourse|copulat|penis|vagina|genital|testic|masturb|prostitut|erotic|orgasm"
    r"|buttocks|breasts|feces|defecat|urinat|street name|heroin\b|cocaine|marijuana"
)


def choose(senses: list[Sense], blocked: set[str]) -> Sense | None:
    """The most used sense that is fit to show. A coarse one is a last resort."""
    fit = [sense for sense in senses if not _offensive(sense, blocked)]
    return min(fit, key=lambda sense: bool(COARSE.search(_meaning(sense.gloss))), default=None)


def shorten(gloss: str) -> str:
    """The meaning alone, in at most LONGEST characters, cut between clauses where possible."""
    text = _meaning(gloss)
    if len(text) > LONGEST:
        text = re.sub(r" \([^()]*\)", "", text)
    if len(text) <= LONGEST:
        return text
    for joint in (r"[;:] ", r" (?:that|which|who|especially|usually|typically|often|used) "):
        cuts = [found.start() for found in re.finditer(joint, text)]
        for cut in reversed(cuts):
            clause = text[:cut].rstrip(", ")
            if 20 <= cut <= LONGEST and _complete(clause):
                return clause
    return text[: LONGEST - 1].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def blocked_words_in(gloss: str, blocked: set[str]) -> set[str]:
    return blocked.intersection(re.findall("[a-z]+", gloss.lower()))


def _offensive(sense: Sense, blocked: set[str]) -> bool:
    meaning = _meaning(sense.gloss)
    # Slang for what an obscenity names is obscene too; "rooster" beside "cock" is not.
    obscene = blocked.intersection(sense.synonyms) and COARSE.search(meaning)
    return bool(
        sense.labelled_offensive
        or obscene
        or OFFENSIVE.search(meaning)
        or blocked_words_in(meaning, blocked)
    )


def _meaning(gloss: str) -> str:
    """A gloss without its quoted examples."""
    text = re.split(r'(?:[;:,] *|\(|e\.g\.,? *)"', gloss)[0].replace("`", "'")
    return " ".join(text.split()).rstrip(";:, ")


def _complete(clause: str) -> bool:
    dangling = r" (a|an|the|and|or|but|of|in|on|to|by|for|from|with|is|are|so|such|through|at)$"
    return clause.count("(") == clause.count(")") and not re.search(dangling, clause)
