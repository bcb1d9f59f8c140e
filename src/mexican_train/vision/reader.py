"""Read the tiles in a picture: find places, look at both halves of each, and settle rivals."""

from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np

from mexican_train.game.tiles import Tile
from mexican_train.vision import halves
from mexican_train.vision.finder import find_places, overlap
from mexican_train.vision.halves import HIGHEST, NO_TILE, UNREADABLE
from mexican_train.vision.networks import Floats, Picture
from mexican_train.vision.readings import Reading

SURE = 0.9
"""A number is doubtful when any look at it gives it less chance than this."""
LEAST_PRESENCE = 0.4
SURE_PRESENCE = 0.7
SURE_PRESENCE_OF_BLANK = 0.85
"""A tile's back, a coaster or a floor tile can pass for the double blank."""
HIGHEST_MEASURED = 12
NARROWEST = 24
"""On a tile fewer pixels wide than this, pips run together."""


@dataclass(frozen=True)
class Sighting:
    outline: Floats
    score: float
    looks: Floats  # the chance of each kind, by look and by half

    @property
    def chances(self) -> Floats:
        return np.asarray(self.looks.mean(axis=0), np.float32)

    @property
    def presence(self) -> float:
        """How much both networks agree that there is a tile here."""
        return float(np.prod(1 - self.chances[:, NO_TILE]) * self.score**0.5)

    @property
    def unreadable(self) -> bool:
        return bool(self.chances[:, UNREADABLE].max() > 0.5)

    @property
    def has_pips(self) -> bool:
        return any(0 < kind <= HIGHEST for kind in self.chances.argmax(axis=1))

    @property
    def width(self) -> float:
        return float(np.linalg.norm(self.outline[1] - self.outline[0]))

    @property
    def area(self) -> float:
        return cv2.contourArea(self.outline)


def _look_again(picture: Picture, places: list[tuple[float, Floats]]) -> list[Sighting]:
    """The places that may hold a tile, with their outlines put right."""
    if not places:
        return []
    cuttings = np.concatenate([halves.halves_of(outline) for _, outline in places])
    chances, corners = halves.look(picture, cuttings)
    outlines = corners[:, :2].reshape(-1, 4, 2)
    pairs = chances.reshape(-1, 1, 2, halves.KINDS)
    return [
        Sighting(outline, score, looks)
        for (score, _), outline, looks in zip(places, outlines, pairs, strict=True)
        if looks[..., NO_TILE].min() < 0.9 and cv2.isContourConvex(outline)
    ]


def _study(picture: Picture, sighting: Sighting) -> Sighting:
    """Look at each half as it is, in a mirror, and from a little nearer and further."""
    pair = halves.halves_of(sighting.outline)
    middles = pair.mean(axis=1, keepdims=True)
    mirrored = pair[:, [1, 0, 3, 2]]
    views = [
        pair,
        mirrored,
        middles + (pair - middles) * 1.06,
        middles + (mirrored - middles) * 0.95,
    ]
    chances, _ = halves.look(picture, np.concatenate(views))
    return Sighting(sighting.outline, sighting.score, chances.reshape(len(views), 2, -1))


def _sightings(picture: Picture) -> list[Sighting]:
    first = _look_again(picture, find_places(picture))
    second = _look_again(picture, [(seen.score, seen.outline) for seen in first])
    kept: list[Sighting] = []
    for seen in sorted(second, key=lambda seen: -seen.presence):
        if seen.presence > LEAST_PRESENCE and all(
            overlap(seen.outline, other.outline)[0] < 0.35 for other in kept
        ):
            kept.append(seen)
    return [_study(picture, seen) for seen in kept]


def _without_strays(sightings: list[Sighting]) -> list[Sighting]:
    """What has no pips, or is not the size of the others, must look all the more like a tile."""
    return [
        seen
        for seen in sightings
        if seen.presence
        > (LEAST_PRESENCE if seen.has_pips and _fits_in(seen, sightings) else SURE_PRESENCE)
    ]


def _fits_in(seen: Sighting, sightings: list[Sighting]) -> bool:
    return 1 / 3 < seen.area / median(other.area for other in sightings) < 3


def settle(chances: list[Floats]) -> list[tuple[Tile, bool]]:
    """A different tile for each pair of halves, and whether another pair looked like it too.

    The surest reading keeps its tile, and its rival takes its next best.
    """
    tables = np.array([np.outer(*pair[:, : HIGHEST + 1]) for pair in chances])
    favourites = [Tile(*divmod(int(table.argmax()), HIGHEST + 1)) for table in tables]
    given: dict[int, Tile] = {}
    for index in np.argsort(-tables, axis=None, kind="stable"):
        place, first, second = map(int, np.unravel_index(index, tables.shape))
        if place not in given and Tile(first, second) not in given.values():
            given[place] = Tile(first, second)
        if len(given) == len(tables):
            break
    return [
        (given[place], given[place] != favourite or favourites.count(favourite) > 1)
        for place, favourite in enumerate(favourites)
    ]


def _is_clear(seen: Sighting, tile: Tile, sightings: list[Sighting]) -> bool:
    return bool(
        seen.looks[:, [0, 1], [tile.first, tile.second]].min() >= SURE
        and seen.presence >= (SURE_PRESENCE if seen.has_pips else SURE_PRESENCE_OF_BLANK)
        and tile.high <= HIGHEST_MEASURED
        and seen.width >= NARROWEST
        and _fits_in(seen, sightings)
    )


def _in_reading_order(sightings: list[Sighting]) -> list[Sighting]:
    rows: list[list[Sighting]] = []
    for seen in sorted(sightings, key=lambda seen: float(seen.outline[:, 1].mean())):
        if not rows or seen.outline[:, 1].mean() > rows[-1][0].outline[:, 1].max():
            rows.append([])
        rows[-1].append(seen)
    return [
        seen
        for row in rows
        for seen in sorted(row, key=lambda seen: float(seen.outline[:, 0].mean()))
    ]


def read_tiles(picture: Picture) -> list[Reading]:
    """The tiles in an upright RGB picture no larger than `LONGEST_SIDE`. None occurs twice."""
    sightings = _in_reading_order(_without_strays(_sightings(picture)))
    unreadable = sum(seen.unreadable for seen in sightings)
    if unreadable == len(sightings):
        return []
    # Among numerals, a tile that seems to have pips has probably been misread.
    strange_set = unreadable * 2 >= len(sightings)
    settled = settle([seen.chances for seen in sightings])
    readings = []
    for seen, (tile, contested) in zip(sightings, settled, strict=True):
        fractions = (seen.outline / picture.shape[1::-1]).clip(0, 1).tolist()
        a, b, c, d = ((x, y) for x, y in fractions)
        doubtful = strange_set or contested or not _is_clear(seen, tile, sightings)
        readings.append(Reading(tile.upright(), (a, b, c, d), doubtful))
    return readings
