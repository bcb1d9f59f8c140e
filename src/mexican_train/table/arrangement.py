"""How a player has laid their hand out: planned chains, and the spares."""

from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from mexican_train.game.tiles import Tile


class Arrangement(TypedDict):
    """Each tile is written the way round it lies."""

    chains: list[list[str]]
    spares: list[str]


def fitted(arrangement: Arrangement | None, hand: Sequence[Tile]) -> Arrangement:
    """Exactly the tiles of `hand`: those that have gone drop out, and new ones end the spares."""
    if arrangement is None:
        return {"chains": [], "spares": [str(tile) for tile in hand]}
    unplaced = dict.fromkeys(hand)

    def still_held(group: Iterable[str]) -> list[str]:
        kept = []
        for tile in map(Tile.parse, group):
            if tile in unplaced:
                del unplaced[tile]
                kept.append(str(tile))
        return kept

    chains = [chain for chain in map(still_held, arrangement["chains"]) if chain]
    spares = still_held(arrangement["spares"])
    return {"chains": chains, "spares": spares + [str(tile) for tile in unplaced]}
