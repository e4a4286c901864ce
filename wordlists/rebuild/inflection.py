"""English's regular endings. The results are guesses, to be checked against a dictionary."""

import re


def plurals(word: str) -> set[str]:
    """Plurals of a noun, or third persons of a verb."""
    if re.search("(s|x|z|sh)$", word):
        return {f"{word}es", f"{word}{word[-1]}es"}
    if re.search("(o|ch|i)$", word):
        return {f"{word}s", f"{word}es"}
    if re.search("([^aeiou]|qu)y$", word):
        return {f"{word}s", f"{word[:-1]}ies"}
    if word.endswith("man"):
        return {f"{word}s", f"{word[:-3]}men"}
    return {f"{word}s"}


def verb_forms(word: str) -> set[str]:
    return plurals(word) | _ending(word, "ed") | _ending(word, "ing")


def comparisons(word: str) -> set[str]:
    return _ending(word, "er") | _ending(word, "est")


def _ending(word: str, ending: str) -> set[str]:
    if word.endswith("e"):
        if ending != "ing":
            return {word[:-1] + ending}
        return {word + ending, re.sub("ie$", "ye", word)[:-1] + ending}
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return {f"{word[:-1]}i{ending}"}
    doubled = word + word[-1] + ending
    # One short syllable always doubles: "hopped" is from hop, and "hoped" is not.
    if re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return {doubled}
    return {word + ending, doubled}
