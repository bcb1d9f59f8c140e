"""Telling a person's browsers apart by what they say of themselves."""

# The first that fits, since each also claims to be those after it.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "OPR/": "Opera",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
}


def label_of(user_agent: str) -> str:
    """Such as "iPhone · Safari"; empty if we know neither. Nothing else of the header is kept."""
    found = (
        next((name for clue, name in names.items() if clue in user_agent), None)
        for names in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, found))
