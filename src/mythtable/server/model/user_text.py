"""What a name or a line of chat may hold."""

import unicodedata

# Controls, lone surrogates, and the overrides that would turn the text around a name backwards.
_UNFIT_CATEGORIES = ("Cc", "Cs")
_OVERRIDES = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))


def has_controls(text: str) -> bool:
    return any(letter in _OVERRIDES or unicodedata.category(letter) in _UNFIT_CATEGORIES for letter in text)
