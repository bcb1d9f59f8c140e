"""The plain board: ASCII, with every tile of every train."""

from textwrap import wrap

from mexican_train.table.view_shapes import TableView
from mexican_train.terminal import wording
from mexican_train.wording.catalogue import _, ngettext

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
        key, notes = train["id"], [_("ends in {number}", number=train["end"])]
        owner = _("Community")
        if key != "c":
            owner = wording.name_of(view, int(key))
            owner = _("{name} (you)", name=owner) if int(key) == view["seat"] else owner
            held = view["players"][int(key)]["tiles"]
            notes.append(ngettext("{count} in hand", "{count} in hand", held))
            notes += [_("open")] if train["marked"] else []
        notes += [_("DOUBLE TO COVER")] if key == game["must_cover"] else []
        lines += tiles(f"{key}  {owner}: {', '.join(notes)}", train["tiles"])
    return lines


def hand(view: TableView) -> list[str]:
    chains, spares = view["arrangement"]["chains"], view["arrangement"]["spares"]
    lines = [line for chain in chains for line in tiles(_("Your planned chain:"), chain)]
    if spares:
        lines += tiles(_("Your spares:") if chains else _("Your hand:"), spares, " ")
    return lines
