"""A photo's tiles and their count, as the command and the server give them. Light to import."""

from dataclasses import dataclass

from mexican_train.game.rules import Rules
from mexican_train.vision import readings
from mexican_train.wording.catalogue import _, ngettext


@dataclass(frozen=True)
class TilePlace:
    """Its four corners go round it, each as fractions of the upright photo's width and height."""

    tile: str
    corners: list[tuple[float, float]]
    doubtful: bool


@dataclass(frozen=True)
class Scan:
    """`warning` is set if no tile was found, or any is doubtful."""

    tiles: list[str]
    pips: int
    points: int
    doubtful: list[str]
    places: list[TilePlace]
    warning: str | None
    accuracy: str


@dataclass(frozen=True)
class ScanWithPicture(Scan):
    """`picture` is a data: URL."""

    picture: str
    width: int
    height: int


def scan(photo: bytes, rules: Rules, with_picture: bool = False) -> Scan:
    from mexican_train.vision.pictures import as_data_url, open_picture

    picture = open_picture(photo)

    from mexican_train.vision.reader import read_tiles  # after any refusal, as it is slow to load

    found = counted(read_tiles(picture), rules)
    if not with_picture:
        return found
    height, width = picture.shape[:2]
    return ScanWithPicture(**vars(found), picture=as_data_url(picture), width=width, height=height)


def counted(found: list[readings.Reading], rules: Rules) -> Scan:
    """A tile that is not in the rules' set is doubtful, however clear it looked."""
    places = [
        TilePlace(
            str(it.tile),
            [(round(float(x), 4), round(float(y), 4)) for x, y in it.corners],
            bool(it.doubtful or it.tile.high > rules.set),
        )
        for it in found
    ]
    doubtful = [place.tile for place in places if place.doubtful]
    return Scan(
        tiles=[place.tile for place in places],
        pips=sum(it.tile.pips for it in found),
        points=sum(rules.cost(it.tile) for it in found),
        doubtful=doubtful,
        places=places,
        warning=_warning(doubtful) if found else _("No tiles found."),
        accuracy=_(
            "On our test photos, {right} of {tiles} tiles were read right, "
            "and {whole} of {photos} hands.",
            right=readings.TILES_RIGHT,
            tiles=readings.TILES_MEASURED,
            whole=readings.PHOTOS_RIGHT,
            photos=readings.PHOTOS_MEASURED,
        ),
    )


def _warning(doubtful: list[str]) -> str | None:
    if not doubtful:
        return None
    return ngettext(
        "The total may be wrong. Check this tile: {tiles}.",
        "The total may be wrong. Check these tiles: {tiles}.",
        len(doubtful),
        tiles=", ".join(doubtful),
    )
