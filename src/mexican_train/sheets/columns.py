"""Which columns are labels, and which are players. Sum or Ronda may be a name, so cells decide."""

import re
from itertools import accumulate, pairwise

from mexican_train.game.errors import MexicanTrainError
from mexican_train.game.tiles import HIGHEST_NUMBER
from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Grid, Line, is_wordy, mostly, texts, turned, values
from mexican_train.sheets.labels import DATE, engine_in, kind_of, round_numbers
from mexican_train.sheets.sheet import MAX_PLAYERS, quote

_FIRST_STEPS = [[1, 2], [6, 5], [9, 8], [12, 11], [15, 14], [18, 17]]  # of rounds, or of engines
_TOO_RARE = 0.0005  # the chance that a player's scores keep to so narrow a band


def roles(table: Grid, account: Account, *, is_ours: bool) -> list[str]:
    found, before = [], dict[str, str]()
    for x, column in enumerate(turned(table)):
        is_player = (is_ours and x > 1) or column[0].is_literal or account.was_told(column, "keep")
        found.append("score" if is_player else _role_of(column, account, before))
        before[column[0].text] = found[-1]
    return found


def _role_of(column: Line, account: Account, before: dict[str, str]) -> str:
    """Whether a column holds a label, a score perhaps, or only words. `before` is by heading."""
    (title, *cells), kind, is_first = column, kind_of(column[0].text), not before
    numbers = [n for n in round_numbers(texts(cells)) if n is not None]
    steps = [b - a for a, b in pairwise(numbers)]
    counts = any(mostly([step == each for step in steps]) for each in (1, -1))
    counts &= is_first or len(steps) > 5 or (numbers[:2] in _FIRST_STEPS and len({*steps}) == 1)
    fits_heading = {
        "engine": max(numbers, default=0) <= HIGHEST_NUMBER and len({*numbers}) == len(numbers),
        "round": not steps or (mostly([abs(step) <= 1 for step in steps]) and numbers[1]),
        "player": is_first,
    }
    if not is_first and any(cell.number == 0 and cell.text != "0" for cell in cells):
        counts, fits_heading = False, {}  # someone went out
    is_headed = title.text.lower() in ("round", "engine", "double") or fits_heading.get(kind)
    leads = "score" not in before.values() or before.get(title.text) == "label" or not title.text
    is_numbered = counts and (kind or (len(steps) > 1 and leads))
    if is_headed or is_numbered or (is_first and (not title.text or is_wordy(cells))):
        return "label"
    if counts and not account.keeps(column, "ask_player", "is_a_player"):
        return "label"
    words = "".join(text for text in texts(cells) if not DATE.fullmatch(text))
    has_points = re.search(r"[\d=#]", words) or not is_wordy(cells)
    return "score" if has_points and kind != "notes" else "words"


def players(played: Grid, totals: Line, account: Account, is_ours: bool) -> list[int]:
    """Which columns of the heading and the rounds `played` are players'."""
    columns, seats = turned(played), list[int]()
    for x, column in enumerate(columns):
        is_sure = column[0].is_literal or (is_ours and kind_of(column[0].text) != "total")
        is_sure |= account.was_told(column, "keep") or len(seats) > MAX_PLAYERS
        lacks_total = len(texts(totals)) > 1 and not totals[x].text
        left, right = [columns[n] for n in seats], columns[x + 1 :]
        if is_sure or _is_player(column, left, right, account, is_doubtful=lacks_total):
            seats.append(x)
    return seats


def _is_player(column: Line, left: Grid, right: Grid, account: Account, is_doubtful: bool) -> bool:
    """Each column is a heading and the rounds played. Those to the `left` are players."""
    (title, *cells), kind = column, kind_of(column[0].text).removeprefix("player")
    own, others = values(cells), [values(each[1:]) for each in left + right if texts(each[1:])]
    is_won = [min(each) <= 0 for each in zip(*others, strict=True)]
    words = title.text.replace("'", " ").split()
    is_no_name = bool(kind) or not words or any(each[0].text in words for each in left)
    derived = _rounds_derived(own, [values(each[1:]) for each in left])
    why_not = {
        "out_hidden": all(cell.is_hidden for cell in column),
        "out_empty": not texts(cells) and (is_no_name or (is_won and all(is_won))),
        "out_derived": derived > (0 if is_no_name else 2),
    }
    if any(why_not.values()):
        account.leave_out(column, next(why for why in why_not if why_not[why]))
        return False
    goes_out = any(n <= 0 and not won for n, won in zip(own, is_won, strict=False))
    is_idle = not any(own) and mostly(is_won) and (len(own) > 1 or not texts(cells))
    may_be_label = kind not in ("round", "engine") or max(own, default=0) <= HIGHEST_NUMBER
    is_doubtful |= (is_no_name and may_be_label) or _is_unlike_scores(own, others)
    if derived > 1 or is_idle or (own and is_doubtful and not (goes_out and words)):
        return account.keeps(column, "ask_player" if words else "ask_nameless", "is_a_player")
    if kind:
        account.note("read_as_player", place=title.place, text=quote(title.text))
    return True


def _rounds_derived(own: list[int], players: list[list[int]]) -> int:
    """In how many rounds a column follows from the players', bar a slip or two."""
    rounds, ways = list(zip(*players, strict=True)), [[*accumulate(each)] for each in players]
    sums, totals = [sum(each) for each in rounds], [sum(each) for each in players]
    ways += [sums, [*accumulate(sums)]] if len(players) > 1 else []
    if len(players) > 1 and len(own) > 1:  # totals, the worst score, who went out, an average
        ways += [totals, sorted(totals), [max(each) for each in rounds]]
        ways += [[each.index(min(each)) + 1 for each in rounds]]
        ways += [[round(total / len(players) + up) for total in sums] for up in (-0.49, 0, 0.01)]
    fits = [[a == b for a, b in zip(own, way, strict=False) if a or b] for way in ways]
    best = max((sum(each) for each in fits if 4 * sum(each) >= 3 * len(each)), default=0)
    return best + (best > 0 and len(own) > 2 and own in ways)


def _is_unlike_scores(own: list[int], others: list[list[int]]) -> bool:
    """Whether a player would hardly keep to so narrow a band, only climb, or equal the rest."""
    theirs = [points for each in others for points in each if points]
    if len(own) < 3 or min(own) <= 0:
        return False
    share = (sum(min(own) <= points <= max(own) for points in theirs) + 1) / (len(theirs) + 1)
    climbs, sums = len(own) > 6 and own == sorted(own), [*map(sum, zip(*others, strict=True))]
    return len(own) * share ** (len(own) - 1) < _TOO_RARE or climbs or own == sums


def check_names(names: Line, corner: str, *, may_be_numbers: bool) -> None:
    for n, name in enumerate(names):
        is_number = name.number is not None or engine_in(name.text) is not None
        if not name.text or (is_number and not (may_be_numbers or name.is_literal)):
            raise MexicanTrainError("not_a_name", place=name.place, text=quote(name.text))
        if name.text in texts(names[:n]):
            raise MexicanTrainError("name_twice", place=name.place, text=quote(name.text))
    if not 2 <= len(names) <= MAX_PLAYERS:
        raise MexicanTrainError("sheet_players", place=corner, most=MAX_PLAYERS, found=len(names))


def engines_of(labels: Grid) -> list[int | None]:
    """From the last column of labels that gives any."""
    for title, *cells in reversed(turned(labels)):
        words = [cell.text for cell in cells]
        engines, numbers = [engine_in(each) for each in words], round_numbers(words)
        counts_down = len(cells) > 1 and all((a or 0) > (b or 0) for a, b in pairwise(numbers))
        if counts_down or kind_of(title.text) == "engine":
            engines = [n if (n or 0) <= HIGHEST_NUMBER else None for n in numbers]
        if any(engine is not None for engine in engines):
            return engines
    return [None] * len(labels[1:])
