"""What the headings and round labels on a sheet mean."""

import re

from mexican_train.sheets.sheet import plain


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{pattern})[ :.#]*", re.IGNORECASE)


TOTAL = _words(
    r"(grand |final |game )?(totals?|sum)( score| points)?|final( score)?"
    r"|summe|gesamt|totaal|totale|summa|suma"
)
SUBTOTAL = _words(r"(sub|running)[- ]?totals?( \d+)?|running|so far|zwischensumme|sous-total")
ENGINE = _words(r"engines?|doubles?|start(ing)?( double| tile)?|domino|tile|station")
ROUND = _words(r"(round|rd|rnd|hand|game)s?( no| number)?|no|nr|#|runde|ronde|ronda|manche")
PLAYER = _words(r"(player|name)s?|player name|spieler|joueur|jugador")
NOTES = _words(r"notes?|comments?|remarks?|date")
RESULT = _words(r"winners?|(who )?went out|rank|place|position|average|avg")
POINTS = _words(r"scores?|points|pts|pips")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NUMBERS = (
    "blank|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen"
)
_ENGINES = (
    r"(?:double|dbl|engine|d)[- .]*(\d\d?)(?:'?s)?",
    r"[\[(]?0?(\d\d?) ?[-/|:x.] ?0?\1[\])]?",
    # A spreadsheet turns 12-12 into a date.
    r"\d{4}[-/.]0?(\d\d?)[-/.]0?\1(?:[ t]00:00(?::00)?)?",
    r"0?(\d\d?)[-/.]0?\1[-/.]\d{0,4}",
)


def engine_in(label: str) -> int | None:
    """The double that `label` names, as in 12-12, Double 12 or 12-Dec."""
    label = plain(label).lower().replace("zero", "0")
    for number, word in enumerate(_NUMBERS.split("|")):
        label = re.sub(rf"\b{word}s?\b", str(number), label)
    for number, month in enumerate(_MONTHS, 1):
        if re.fullmatch(rf"0?{number}[-. ]+{month}\w*\.?|{month}\w*[-. ]+0?{number}", label):
            return number
    for pattern in _ENGINES:
        if (found := re.fullmatch(pattern, label)) and int(found[1]) <= 18:
            return int(found[1])
    return None


def names_a_round(label: str) -> bool:
    numbered = r"(?:(?:round|rd|rnd|r|hand|game|runde)[ .#]*)?\d{1,3}(?:st|nd|rd|th|[.,]0*)?"
    return bool(re.fullmatch(numbered, plain(label).lower())) or engine_in(label) is not None


def is_aside(text: str) -> bool:
    return any(kind.fullmatch(text) for kind in (NOTES, RESULT))


def is_total(text: str) -> bool:
    return any(kind.fullmatch(text) for kind in (TOTAL, SUBTOTAL))


def heads_labels(text: str) -> bool:
    return any(kind.fullmatch(text) for kind in (ENGINE, ROUND, PLAYER))


def is_heading(text: str) -> bool:
    return heads_labels(text) or is_total(text) or is_aside(text)
