"""What a sheet may say in Portuguese or German. It does not depend on who reads it, so a deck opens alike for all."""

import re
from typing import Final

from mythtable.core.words import fold
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL

# All are folded, so without accents.
_TYPES: Final = {
    **dict.fromkeys(("entidade", "entitat", "entitaet", "wesen", "wesenheit"), ENTITY),
    **dict.fromkeys(("acessorio", "zubehor", "zubehoer", "ausrustung", "ausruestung", "accessoire"), ACCESSORY),
    **dict.fromkeys(("feitico", "magia", "zauber", "zauberspruch"), SPELL),
}
# Common on cards, and no English words.
_WORDS: Final = frozenset(
    [
        "ao",
        "cada",
        "carta",
        "cartas",
        "compre",
        "da",
        "das",
        "de",
        "descarte",
        "destrua",
        "deste",
        "esta",
        "este",
        "fe",
        "ganha",
        "ganhe",
        "ilha",
        "jogador",
        "jogar",
        "mao",
        "oponente",
        "para",
        "perde",
        "por",
        "quando",
        "recebe",
        "rodada",
        "se",
        "seguidor",
        "seguidores",
        "seu",
        "sua",
        "um",
        "uma",
        "voce",
        "vitoria",
        "derrota",
        "ablegen",
        "anhanger",
        "auf",
        "bekommt",
        "dein",
        "deine",
        "deinem",
        "deinen",
        "deiner",
        "dem",
        "der",
        "des",
        "diese",
        "dieser",
        "du",
        "ein",
        "eine",
        "einem",
        "einen",
        "erhalt",
        "erhaltst",
        "fur",
        "gegner",
        "glaube",
        "glauben",
        "insel",
        "jede",
        "jeden",
        "jeder",
        "karte",
        "karten",
        "mit",
        "oder",
        "runde",
        "sieg",
        "spieler",
        "und",
        "verliert",
        "von",
        "wahle",
        "wenn",
        "wirf",
        "zerstore",
        "ziehe",
    ]
).union(_TYPES)


def type_in(cell: str) -> str:
    """The English name of the type, if the cell names one."""
    return _TYPES.get(fold(cell)) or fold(cell).title()


def is_foreign(text: str) -> bool:
    """Of a text that could not be read. One such word among English ones is more likely a slip."""
    words = re.findall("[a-z]+", fold(re.sub(r'"[^"]*"', "", text)))
    found = sum(word in _WORDS for word in words)
    return found > 0 and found >= len(words) / 3
