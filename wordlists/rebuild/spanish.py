"""Spanish: the Hunspell dictionary for Spain, with wordfreq choosing the everyday words."""

import re

from wordfreq import get_frequency_dict

from . import hunspell, lists
from .language import Language
from .packages import HUNSPELL_ES

SPANISH = Language("es", longest=8, own_letters="ñ")
COMMON_PER_MILLION = 1.0


def rebuild() -> None:
    base = HUNSPELL_ES.path("usr/share/hunspell/es_ES")
    families = hunspell.families(SPANISH, base, prefixes=True)
    words = {word for forms in families.values() for word in forms if re.search("[aeiouy]", word)}
    shares = get_frequency_dict("es")
    frequent = SPANISH.words(w for w, share in shares.items() if share * 1e6 >= COMMON_PER_MILLION)
    lists.build(SPANISH, words, frequent, lambda stem: families.get(stem, ()))
