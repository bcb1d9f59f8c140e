"""The shape of a train whose doubles branch."""

from collections.abc import Iterator

from mexican_train.table.view_shapes import DoubleView, RoundView, TrainView


def has_branches(game: RoundView | None) -> bool:
    return game is not None and game.get("branches", 1) > 1  # an older server doesn't say


def open_numbers(game: RoundView, train: TrainView) -> list[int]:
    return sorted(train["ends"]) if has_branches(game) else [train["end"]]


def unfilled(game: RoundView, train: TrainView) -> list[DoubleView]:
    if not has_branches(game):
        return []
    return [double for double in game["unfilled"] if double["train"] == train["id"]]


def lane(game: RoundView, train: TrainView) -> list[str]:
    """The tiles that lead to the train's open double, or else to its newest tile."""
    tiles = train["tiles"]
    if not has_branches(game):
        return tiles
    doubles = (tiles.index(f"{it['number']}-{it['number']}") for it in unfilled(game, train))
    index, path = next(doubles, len(tiles) - 1), []
    while index >= 0:
        path.append(tiles[index])
        index = train["parents"][index]
    return path[::-1]


def runs(
    train: TrainView, first: int = 0, lead: str = "", under: str = ""
) -> Iterator[tuple[str, str, list[str]]]:
    """Each run of tiles as far as a double, after the lines before its first and later rows."""
    run, onward = [], [first] if train["tiles"] else []
    while onward:
        run.append(train["tiles"][onward[0]])
        onward = [n for n, parent in enumerate(train["parents"]) if parent == onward[0]]
        if len(set(run[-1].split("-"))) == 1:
            break
    yield lead, under, run
    for child in onward:
        yield from runs(train, child, f"{under}+-", under + ("  " if child == onward[-1] else "| "))
