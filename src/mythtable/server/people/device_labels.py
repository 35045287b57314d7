"""A few words by which a person can tell their devices apart. Nothing else of a browser's own description is kept."""

from typing import Final

# Each also claims to be those after it.
_BROWSERS: Final = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS: Final = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Mac OS": "Mac",
    "Linux": "Linux",
}


def label_for(user_agent: str) -> str:
    """Such as "Firefox, Android", or empty."""
    found = (next((name for mark, name in kind.items() if mark in user_agent), "") for kind in (_BROWSERS, _SYSTEMS))
    return ", ".join(filter(None, found))
