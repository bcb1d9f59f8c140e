"""Which columns of a sheet say what round it is, and which are players.

A heading such as Sum, Domino or Ronda may be someone's name, so what is below it decides.
"""

import re
from itertools import accumulate, pairwise

from mexican_train.game.tiles import HIGHEST_NUMBER
from mexican_train.sheets.account import Account
from mexican_train.sheets.cells import Grid, Line
from mexican_train.sheets.labels import DATE, kind_of, round_numbers
from mexican_train.sheets.layout import is_wordy, mostly, texts, values
from mexican_train.sheets.sheet import quote

_FIRST_STEPS = [[1, 2], [6, 5], [9, 8], [12, 11], [15, 14], [18, 17]]
_TOO_RARE = 0.0005


def role_of(column: Line, account: Account, before: dict[str, str]) -> str:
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
    if title.is_literal or account.was_told(column, "keep"):
        return "score"
    if not is_first and any(cell.number == 0 and cell.text != "0" for cell in cells):
        counts, fits_heading = False, {}  # someone went out
    if title.text.lower() in ("round", "engine", "double") or fits_heading.get(kind):
        return "label"
    leads = "score" not in before.values() or before.get(title.text) == "label" or not title.text
    is_sure = counts and (kind or (steps[1:] and leads))
    if is_sure or (is_first and (not title.text or is_wordy(cells))):
        return "label"
    if counts and not account.keeps(column, "a player", f"is {quote(title.text)} a player?"):
        return "label"
    words = "".join(text for text in texts(cells) if not DATE.fullmatch(text))
    has_points = re.search(r"[\d=#]", words) or not is_wordy(cells)
    return "score" if has_points and kind != "notes" else "words"


def is_player(column: Line, left: Grid, right: Grid, account: Account, *, is_odd: bool) -> bool:
    """Each column is a heading and the rounds played. Those to the `left` are players."""
    (title, *cells), kind = column, kind_of(column[0].text).removeprefix("player")
    own, others = values(cells), [values(each[1:]) for each in left + right if texts(each[1:])]
    is_won = [min(each) <= 0 for each in zip(*others, strict=True)]
    words = title.text.replace("'", " ").split()
    is_named = bool(kind) or not words or any(each[0].text in words for each in left)
    proofs = _proofs(own, [values(each[1:]) for each in left])
    reasons = {
        "it is hidden": all(cell.is_hidden for cell in column),
        "it has no scores": not texts(cells) and (is_named or (is_won and all(is_won))),
        "it is worked out from the scores": proofs > (0 if is_named else 2),
    }
    if why := next((why for why, holds in reasons.items() if holds), None):
        account.leave_out(column, why)
        return False
    goes_out = any(n <= 0 and not won for n, won in zip(own, is_won, strict=False))
    is_idle = not any(own) and mostly(is_won) and (len(own) > 1 or not texts(cells))
    could_label = kind not in ("round", "engine") or max(own, default=0) <= HIGHEST_NUMBER
    is_odd |= (is_named and could_label) or _is_unlike_scores(own, others)
    if proofs > 1 or is_idle or (own and is_odd and not (goes_out and words)):
        doubt = f"is {quote(title.text)} a player?" if words else "no player's name is here."
        return account.keeps(column, "a player", doubt)
    if kind:
        account.notices.append(f"Cell {title.place}: {quote(title.text)} was read as a player.")
    return True


def _proofs(own: list[int], players: list[list[int]]) -> int:
    """In how many rounds a column follows from the players', bar a slip or two."""
    rounds, ways = list(zip(*players, strict=True)), [[*accumulate(each)] for each in players]
    sums, totals = [sum(each) for each in rounds], [sum(each) for each in players]
    ways += [sums, [*accumulate(sums)]] if players[1:] else []
    if players[1:] and own[1:]:  # a table of totals, the worst score, who went out, an average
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
