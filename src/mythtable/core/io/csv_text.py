"""Keeping text in a CSV file from being run as a spreadsheet's formula."""

import unicodedata


def _is_risky(text: str) -> bool:
    return unicodedata.normalize("NFKC", text.lstrip("'")).lstrip().startswith(("=", "+", "-", "@"))


def defused(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    return f"'{value}" if isinstance(value, str) and _is_risky(value) else value


def restored(text: str) -> str:
    """The text that `defused` was given."""
    return text.removeprefix("'") if _is_risky(text) else text
