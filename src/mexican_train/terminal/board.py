"""The plain board: ASCII, with every tile of every train."""

from textwrap import wrap

from mexican_train.table.view_shapes import TableView
from mexican_train.terminal import wording

WIDTH = 76


def tiles(label: str, written: list[str], between: str = "") -> list[str]:
    drawn = " ".join(f"[{tile.replace('-', '|')}]" for tile in written)
    indent = " " * 4
    rows = wrap(drawn, WIDTH - len(indent))
    return [label, *(indent + row.replace(" ", between) for row in rows)]


def board(view: TableView) -> list[str]:
    lines, game = [wording.heading(view)], view["round"]
    if game is None:
        return [*lines, *(f"  {wording.name_of(view, n)}" for n in range(len(view["players"])))]
    for train in game["trains"]:
        key, notes = train["id"], [f"ends in {train['end']}"]
        owner = "Community"
        if key != "c":
            owner = wording.name_of(view, int(key))
            owner += " (you)" if int(key) == view["seat"] else ""
            notes.append(f"{view['players'][int(key)]['tiles']} in hand")
            notes += ["open"] if train["marked"] else []
        notes += ["DOUBLE TO COVER"] if key == game["must_cover"] else []
        lines += tiles(f"{key}  {owner}: {', '.join(notes)}", train["tiles"])
    return lines


def hand(view: TableView) -> list[str]:
    chains, spares = view["arrangement"]["chains"], view["arrangement"]["spares"]
    lines = [line for chain in chains for line in tiles("Your planned chain:", chain)]
    if spares:
        lines += tiles("Your spares:" if chains else "Your hand:", spares, " ")
    return lines
