"""The `View` that a bot reads, from the JSON that a server sends."""

from mexican_train.game.match import in_match, lead_of
from mexican_train.game.moves import Move, train_id
from mexican_train.game.rules import Rules
from mexican_train.game.tiles import Tile
from mexican_train.game.trains import OpenDouble, Shape, Train
from mexican_train.game.view import Action, View
from mexican_train.table.view_shapes import DoubleView, TableView


def view_of(table: TableView) -> View:
    game, players = table["round"], len(table["players"])
    assert game is not None
    rules, position = Rules.from_dict(table["rules"]).for_players(players), game["number"] - 1
    trains, shapes = {}, {}
    for train in game["trains"]:
        tiles, shape = tuple(map(Tile.parse, train["tiles"])), Shape((game["engine"],))
        for tile, parent in zip(tiles, train["parents"], strict=True):
            shape = shape.with_tile(tile, parent, rules.branches)
        key = train_id(train["id"])
        trains[key], shapes[key] = Train(tiles, train["end"], train["marked"]), shape
    unfilled = tuple(map(_double, game["unfilled"]))
    binding = _double(game["binding"]) if game["binding"] else None
    view = View(
        rules=rules,
        seat=table["seat"],
        hand=tuple(map(Tile.parse, table["hand"])),
        legal_moves=tuple(map(Move.parse, table["legal"])),
        turn=table["turn"],
        engine=game["engine"],
        lead=lead_of(position, players),
        finder=game["finder"],
        hunt_draws=tuple(game["hunt_draws"]),
        trains=trains,
        shapes=shapes,
        unfilled=unfilled,
        binding=binding,
        open_doubles=tuple(double.train for double in unfilled),
        must_cover=binding.train if binding else None,
        in_opening=game["in_opening"],
        hand_sizes=tuple(player["tiles"] for player in table["players"]),
        pile_size=game["pile"],
        history=tuple(Action(past["seat"], Move.parse(past["move"])) for past in table["history"]),
    )
    return in_match(view, table["totals"], position)


def _double(double: DoubleView) -> OpenDouble:
    return OpenDouble(train_id(double["train"]), double["number"], double["needs"])
