"""Known scores, dressed as families keep them."""

import csv
import io
from itertools import accumulate

NAMES = ["Ann", "Bo", "Zoë", "Grandpa Joe", "Mum", "Dev", "Ronda", "Lu", "May", "José"]
WORDS = [
    ("Round", "Total"),
    ("Runde", "Summe"),
    ("Kierros", "Yhteensä"),
    ("Rodada", "Soma"),
    ("Раунд", "Итого"),
    ("", "TOTAL"),
]
ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII"]
LABELS = [
    lambda n, word: n + 1,
    lambda n, word: 12 - n,
    lambda n, word: f"{12 - n}-{12 - n}",
    lambda n, word: f"Double {12 - n}",
    lambda n, word: f"{12 - n}s",
    lambda n, word: 12 - n or "Blank",
    lambda n, word: f"{word} {n + 1}",
    lambda n, word: f"{n + 1}. {word}",
    lambda n, word: ROMAN[n],
]


class Game:
    def __init__(self, rng):
        self.rng = rng
        self.players = rng.sample(NAMES, rng.randint(2, 7))
        self.scores = [self.deal() for _ in range(rng.randint(3, 13))]
        self.columns = list(zip(*self.scores, strict=True))
        self.totals = [sum(column) for column in self.columns]
        self.word, self.total = rng.choice(WORDS)
        label, nil = rng.choice(LABELS), rng.choice([0, 0, "-", "out"])
        self.rows = [[self.word, *self.players]] + [
            [label(n, self.word), *(points or nil for points in row)]
            for n, row in enumerate(self.scores)
        ]

    def deal(self):
        out = self.rng.randrange(len(self.players))
        return [0 if n == out else self.rng.randint(1, 90) for n in range(len(self.players))]

    def column(self, title, cells, at=None):
        for row, cell in zip(self.rows, [title, *cells], strict=False):
            row.insert(len(row) if at is None else at, cell)

    def each(self, low, high, many):
        return [self.rng.randint(low, high) for _ in many]

    def file(self, *, sideways=False, title=False):
        width = max(map(len, self.rows))
        rows = [row + [""] * (width - len(row)) for row in self.rows]
        rows = list(zip(*rows, strict=True)) if sideways else rows
        text = io.StringIO()
        above = [["Mexican Train at the lake"], []] if title else []
        csv.writer(text, delimiter=self.rng.choice(",;\t")).writerows(above + rows)
        return text.getvalue().encode("utf-8-sig")


def running_beside(game):
    for n, column in reversed(list(enumerate(game.columns))):
        game.column(game.total, accumulate(column), at=n + 2)


def running_below(game):
    sums = zip(*map(accumulate, game.columns), strict=True)
    pairs = zip(game.rows[1:], sums, strict=True)
    game.rows[1:] = [line for row, so_far in pairs for line in (row, ["", *so_far])]


def running_only(game):
    for row, so_far in zip(
        game.rows[1:], zip(*map(accumulate, game.columns), strict=True), strict=True
    ):
        row[1:] = so_far


def second_game(game, *, heading):
    again = [[row[0], *game.deal()] for row in game.rows[1:3]]
    game.rows += [[], ["Game 2"], *game.rows[:heading], *again]
    game.totals = None


def game_beside(game):
    game.rows[0] += ["", game.word, "Kim", "Lee"]
    for row in game.rows[1:]:
        row += ["", row[0], 0, game.rng.randint(1, 90)]
    game.totals = None


def totals_in_cells(game):
    for row, so_far in zip(
        game.rows[1:], zip(*map(accumulate, game.columns), strict=True), strict=True
    ):
        row[1:] = [f"{points}-{total}" for points, total in zip(row[1:], so_far, strict=True)]


# These must be read.
CLEAN = {
    "plain": lambda g: None,
    "total": lambda g: g.rows.append([g.total, *g.totals]),
    "bare total": lambda g: g.rows.append(["", *g.totals]),
    "subtotal": lambda g: g.rows.insert(3, [g.total, *(sum(c[:2]) for c in g.columns)]),
    "note": lambda g: g.rows.append(["Bo spilled the tea"]),
    "new page": lambda g: g.rows.insert(3, g.rows[0]),
    "went out": lambda g: g.column("Ulos", [g.players[row.index(0)] for row in g.scores]),
    "dealer": lambda g: g.column("Geber", [g.rng.choice(g.players) for _ in g.scores], at=1),
    "dates": lambda g: g.column("Päivä", [f"2025-03-{n + 14}" for n in range(len(g.scores))]),
    "clock": lambda g: g.column("Klo", [f"19:{n + 20}" for n in range(len(g.scores))]),
    "engines": lambda g: g.column("Veturi", range(12, 12 - len(g.scores), -1), at=1),
    "sums": lambda g: g.column("Kaikki", map(sum, g.scores)),
    "unused": lambda g: g.column("Player 9", [""] * len(g.scores)),
    "running below": running_below,
}
# These must be read, or refused.
UNCLEAR = {
    "running beside": running_beside,
    "running only": running_only,
    "totals in cells": totals_in_cells,
    "minutes": lambda g: g.column("Minutes", g.each(9, 25, g.scores)),
    "table": lambda g: g.column("Pöytä", [2024] * len(g.scores)) if g.scores[6:] else None,
    "winner's seat": lambda g: g.column("Voittaja", [row.index(0) + 1 for row in g.scores]),
    "worst": lambda g: g.column("Huonoin", map(max, g.scores)),
    "mean": lambda g: g.column("Keskiarvo", [round(sum(row) / len(row)) for row in g.scores]),
    "absent": lambda g: g.column("West", ["-"] * len(g.scores)),
    "last year": lambda g: g.rows.append(["2024 total", *g.each(200, 400, g.players)]),
    "handicap": lambda g: g.rows.insert(1, ["Tasoitus", *g.each(0, 30, g.players)]),
    "wins": lambda g: g.rows.append(["Voitot", *(column.count(0) for column in g.columns)]),
    "behind": lambda g: g.rows.append(["Behind 1st", *(n - min(g.totals) for n in g.totals)]),
    "places": lambda g: g.rows.append(["Sija", *(sorted(g.totals).index(n) + 1 for n in g.totals)]),
    "averages": lambda g: g.rows.append(["Ø", *(f"{n / len(g.scores):.1f}" for n in g.totals)]),
    "slip": lambda g: g.rows.append(["", g.totals[0] + 10, *g.totals[1:]]),
    "teams": lambda g: g.rows.insert(
        1, ["Team", *(g.rng.choice(["Red", "Blue"]) for _ in g.players)]
    ),
    "game below": lambda g: second_game(g, heading=False),
    "headed game below": lambda g: second_game(g, heading=True),
    "game beside": game_beside,
}
