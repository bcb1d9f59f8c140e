"""Reading hands as people type them."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from mexican_train.game.errors import NotationError, quoted
from mexican_train.game.tiles import HIGHEST_NUMBER, Tile

_NAMES = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen"
)
_NUMBER_WORDS = {name: number for number, name in enumerate(_NAMES.split())} | {"blank": 0}
_NUMBER = rf"(?:[0-9]+|(?<![a-z])(?:{'|'.join(_NUMBER_WORDS)})(?![a-z]))"
_HALF = re.compile(_NUMBER)
_DOUBLE = re.compile(rf"\bdouble[ -]?({_NUMBER})")
_SMALL_NUMBER = re.compile(rf"(?<![\w/:.-])(?![0-9]{{3}}){_NUMBER}(?![a-z0-9])")
_DATE = re.compile(r"\b\d{4}[-/.]\d\d?[-/.]\d\d?|\b\d\d?[-/.]\d\d?[-/.]\d{4}")
_DATE_OR_TIME = re.compile(rf"(?:{_DATE.pattern})(?:[ t]\d\d:[\d:]+)?")
_CALLS_IT_A_DATE = re.compile(r"\b(?:date|saved|exported|created|printed|generated|played)\b")
_HASH_NUMBER = re.compile(r"^ *#[0-9]+[.:)]? (?=.*[0-9])")
_ARROW = re.compile(r"<?[-=]+>|[→⇒↔➔➡>]")
_LABEL = re.compile(r"[^\W\d_]{2}[^\d:]*:|[0-9]+[.)] (?=.*[0-9])|[0-9]+: (?=[0-9]+-[0-9]+$)")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]{3,6}[!?])|(?:^|[,;\t])#{5,}(?=$|[,;\t])")
_DECIMAL_ROW = re.compile(r"^([0-9]+)\.0+( ?[,; ] ?[0-9]+)\.0+$")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PUNCTUATION = re.compile(r"""(?:[-/|:x×_→,.;&*•"'‘’“”()\[\]{} ]|\band\b)*""")  # noqa: RUF001
_TITLE_WORDS = {"engine", "game", "hand", "player", "round"}
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_INVISIBLE = dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])

# What may stand between a tile's halves, from the tightest bond to the loosest.
_JOINERS = ["-", "[/|:x×_→]", " ?- ?", " ?[/|:x×_→] ?"]
_BONDS = [re.compile(bond) for bond in [*_JOINERS, ",", " ", " ?, ?", " ?; ?"]]
_NO_BOND = len(_BONDS)
_LONGEST_LINE = 5_000
_MOST_LINES = 2_000


def read_hand(*texts: str, skipped: Callable[[str], object] = lambda _words: None) -> list[Tile]:
    """The tiles in `texts`, in order. `skipped` is told of each heading and doubtful comment."""
    hand: dict[Tile, str] = {}
    for text in texts:
        for line in _tile_lines(_out_of_json(text), skipped):
            for tile, written in _read_line(line):
                if tile in hand:
                    if hand[tile] == written:
                        raise NotationError("listed_twice", text=quoted(written))
                    raise NotationError(
                        "listed_two_ways", text=quoted(written), first=quoted(hand[tile])
                    )
                hand[tile] = written
    return list(hand)


def _out_of_json(text: str) -> str:
    """JSON's keys would pass for halves, so it becomes a line for each of its innermost parts."""

    def lines(value: object) -> Iterator[str]:
        parts = list(value.values()) if isinstance(value, dict) else value
        if isinstance(value, dict) and [type(part) for part in value.values()] == [int, int]:
            is_a_tile = not any(map(_HALF.fullmatch, value)) and _TITLE_WORDS.isdisjoint(value)
            yield json.dumps(parts if is_a_tile else value)
        elif isinstance(parts, list) and not any(_HALF.fullmatch(str(part)) for part in parts):
            yield from (line for part in parts for line in lines(part))
        else:
            yield json.dumps(value, ensure_ascii=False)

    with suppress(ValueError, RecursionError):
        if text.lstrip().startswith(("{", "[")):
            return "\n".join(lines(json.loads(text)))
    return text


def _tile_lines(text: str, skipped: Callable[[str], object]) -> Iterator[str]:
    """The lines below the headings, in lower case and with plain dashes and spaces."""
    raw_lines = text.strip().splitlines()
    if len(raw_lines) > _MOST_LINES:
        raise NotationError("hand_too_long", most=_MOST_LINES)
    in_headings = len(raw_lines) > 1
    for raw in raw_lines:
        if len(raw) > _LONGEST_LINE:
            raise NotationError("hand_line_too_long", text=quoted(raw), most=_LONGEST_LINE)
        if error := _SPREADSHEET_ERROR.search(raw):  # It would pass for a comment.
            raise NotationError("not_a_tile", text=quoted(error[0]))
        line = unicodedata.normalize("NFKC", raw).translate(_DASHES | _INVISIBLE)
        line, _, comment = _HASH_NUMBER.sub("", line.lower()).partition("#")
        if _HALF.search(comment):
            skipped(raw[raw.rfind("#") :].strip())
        line = _ARROW.sub("→", " ".join(line.split()))
        if line.startswith("```"):
            line = line.lstrip("`")
            line = "" if line.isalpha() else line
        if _dates_a_tile(line):
            raise NotationError("tile_became_date", text=quoted(raw.strip()))
        in_headings = in_headings and _is_heading(line)
        if in_headings and any(map(str.isalnum, line)):
            skipped(raw.strip())
        elif line and not in_headings:
            yield _DECIMAL_ROW.sub(r"\1\2", line)


def _dates_a_tile(line: str) -> bool:
    """Whether a date has a day and a month that could be halves, and nothing calls it a date."""
    return any(
        all(len(part) == 4 or int(part) <= HIGHEST_NUMBER for part in re.findall(r"\d+", date))
        for date in _DATE.findall("" if _CALLS_IT_A_DATE.search(line) else line)
    )


def _is_heading(line: str) -> bool:
    """Words with no sign of a tile. A mistyped tile must not pass for one and be lost."""
    line = _DATE_OR_TIME.sub("", line)
    words = [word for word in _WORD.findall(line) if word not in _NUMBER_WORDS]
    if re.fullmatch(r"([a-z_]{2,20} ?)1\W+\1(2)\W*", line.strip("\"'")) and words[:1] != ["double"]:
        return bool(words)  # Numbered columns, like "side 1, side 2".
    if re.search(rf"\bdouble[ -]?\w\w|double.?\d|{_NUMBER} ?[-/|:→]|[-/|→] ?{_NUMBER}", line):
        return False
    numbers = len(_SMALL_NUMBER.findall(line))
    if not words:
        return not _HALF.search(line)
    return numbers == 0 or (numbers == 1 and not _TITLE_WORDS.isdisjoint(words))


def _read_line(line: str) -> Iterator[tuple[Tile, str]]:
    """Each tile on a line, with the way it was written."""
    if (label := _LABEL.match(line)) and not re.search(rf"{_NUMBER}(?<![0-9])", label[0]):
        line = line[label.end() :]
    line = _DOUBLE.sub(r"\1-\1", line)
    halves = list(_HALF.finditer(line))
    edges = [0, *(edge for half in halves for edge in half.span()), len(line)]
    gaps = list(zip(edges[::2], edges[1::2], strict=True))
    for begin, end in gaps:
        known = _PUNCTUATION.match(line[begin:end])
        if known and begin + known.end() < end:
            word = _word_at(line, begin + known.end())
            raise NotationError("not_a_tile", text=quoted(word))

    between = [re.sub("[\"']", "", line[a.end() : b.start()]) for a, b in pairwise(halves)]
    bonds = [_NO_BOND, *map(_bond, between), _NO_BOND]
    # "10 5 7 6" can be read in only one way, but the 7 and 3 of "10-5 7 3" may be two slips.
    is_regular = len(set(bonds[1:-1:2])) == 1 and all(
        bond >= min(bonds[1], len(_JOINERS)) for bond in bonds[2::2]
    )
    for index in range(0, len(halves), 2):
        before, inside = bonds[index : index + 2]
        if inside == _NO_BOND or not (is_regular or inside < min(before, bonds[index + 2])):
            raise NotationError(
                "half_a_tile", half=quoted(halves[index][0]), text=quoted(line.strip())
            )
        first, second = halves[index : index + 2]
        written = line[first.start() : second.end()]
        yield Tile(_number(first[0], written), _number(second[0], written)), written


def _bond(gap: str) -> int:
    return next((rank for rank, bond in enumerate(_BONDS) if bond.fullmatch(gap)), _NO_BOND)


def _word_at(line: str, position: int) -> str:
    return line[line.rfind(" ", 0, position) + 1 :].partition(" ")[0]


def _number(half: str, written: str) -> int:
    if half in _NUMBER_WORDS:
        return _NUMBER_WORDS[half]
    if len(half) > 2 or int(half) > HIGHEST_NUMBER:
        raise NotationError("no_such_tile", tile=quoted(written), highest=HIGHEST_NUMBER)
    return int(half)
