"""A view in words. Every name and message comes out printable."""

from rich.cells import cell_len

from mexican_train.table.view_shapes import Message, TableView
from mexican_train.terminal.seat import can_go_on, has_stand_in
from mexican_train.terminal.text import printable

_LONGEST_NAME = 40


def name_of(view: TableView, seat: int) -> str:
    return printable(view["players"][seat]["name"][:_LONGEST_NAME])


def sentence(text: object) -> str:
    line = printable(str(text))
    return line[:1].upper() + line[1:] + ("" if line.endswith((".", "?", "!")) else ".")


def train_name(view: TableView, train: str) -> str:
    if train == "c":
        return "the community train"
    return "your train" if int(train) == view["seat"] else f"{name_of(view, int(train))}'s train"


def choice(view: TableView, move: str) -> str:
    tile, _, train = move.partition("@")
    if train:
        return f"lay the {tile} on {train_name(view, train)}"
    return "stop here" if move == "pass" and may_stop(view) else move


def may_stop(view: TableView) -> bool:
    """Whether passing is a choice, and not all that is left."""
    return "pass" in view["legal"] and len(view["legal"]) > 1


def heading(view: TableView) -> str:
    game = view["round"]
    if game is None:
        return f"Table {printable(view['code'])}"
    rounds, engine = len(view["rules"]["engines"]), game["engine"]
    return f"Round {game['number']} of {rounds}, engine {engine}-{engine}, {game['pile']} to draw"


def story(view: TableView) -> list[str]:
    """One line for each move of the round."""
    lines = []
    for past in view["history"]:
        seat = past["seat"]
        who, their = ("You", "your") if seat == view["seat"] else (name_of(view, seat), "their")
        tile, _, train = past["move"].partition("@")
        if train:
            place = f"{their} own train" if train == str(seat) else train_name(view, train)
            warning = " One tile left!" if past["tiles"] == 1 else ""
            lines.append(f"{who} laid the {tile} on {place}.{warning}")
        elif tile == "draw":
            lines.append(f"{who} drew a tile.")
        else:
            marker = f"; {their} train is open" if past["marked"] else ""
            lines.append(f"{who} passed{marker}.")
    return lines


def said(message: Message) -> str:
    return printable(
        f"{message['name']}: {message['text']}" if message["name"] else message["text"]
    )


def about_expert(view: TableView) -> str:
    """Why a server's expert isn't playing, if it isn't."""
    if any(player.get("stands_in_for") for player in view["players"]):
        return "The chain bot is standing in for the expert."
    if not (expert := view.get("expert")):  # an older server says nothing of it
        return ""
    if expert["percent"] is not None:
        return f"The expert is being compiled, just this once: {expert['percent'] // 10 * 10}%."
    if expert["detail"]:
        return f"{printable(sentence(expert['detail']))} A browser can choose a stand-in."
    return ""


def situation(view: TableView) -> str:
    """What is happening, or what to do."""
    if has_stand_in(view):
        return "A bot is playing for you. Press Enter to take your seat back."
    if view["status"] == "playing":
        watching = "You have no seat, and are watching. " if view["seat"] is None else ""
        return " ".join(filter(None, [watching + printable(view["prompt"]), about_expert(view)]))
    if view["status"] == "finished":
        winners = [name_of(view, seat) for seat in view["winners"]]
        if not winners:
            return "The match was ended before any round was finished."
        verb = "wins" if len(winners) == 1 else "share the win"
        return f"The match is over: {' and '.join(winners)} {verb} with {min(view['totals'])}."
    if view["status"] == "lobby":
        if can_go_on(view):
            return "Press Enter to deal."
        if view["is_host"]:
            return sentence(view["cannot_start"])
        return "Waiting for the host to deal."
    if can_go_on(view):
        return "The round is over. Press Enter for the next."
    awaited = ", ".join(name_of(view, seat) for seat in view["awaited"])
    return f"The round is over. Waiting for {awaited or 'the next deal'}."


def results(view: TableView) -> list[str]:
    """Each seat's points for the round that just ended, best total first."""
    summary = view["summary"]
    if summary is None:
        return []
    seats = sorted(range(len(view["players"])), key=view["totals"].__getitem__)
    rows = [[name_of(view, n), str(summary["scores"][n]), str(view["totals"][n])] for n in seats]
    held = ["Left with", *(" ".join(summary["hands"][n]) or "nothing" for n in seats)]
    lines = columns([["", "Round", "Total"], *rows])
    return [f"{line}  {tiles}" for line, tiles in zip(lines, held, strict=True)]


def score_sheet(view: TableView) -> list[str]:
    seats = range(len(view["players"]))
    room = max(7, 70 // max(1, len(seats)) - 2)
    rows = [["Engine", *(name_of(view, seat)[:room] for seat in seats)]]
    for engine, scores in zip(view["rules"]["engines"], view["scores"], strict=False):
        rows.append([f"{engine}-{engine}", *map(str, scores)])
    return columns([*rows, ["Total", *map(str, view["totals"])]])


def columns(rows: list[list[str]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(" " * (w - cell_len(cell)) + cell for cell, w in zip(row, widths, strict=True))
        for row in rows
    ]


def advice(hint: dict[str, object]) -> str:
    return f"Hint: {sentence(hint['advice'])} {sentence(hint['reason'])}"
