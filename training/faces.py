"""Sets of dominoes as different makers paint them."""

import cv2
import numpy as np

from training.paint import FINE, any_colour, disc, fine, lit, mix, rounded_box

WHITE = (255, 255, 255)
FONTS = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_TRIPLEX)


def column(x, count, reach=1.0):
    return [(x, y) for y in np.linspace(-reach, reach, count)]


def sides(count):
    return column(-1, count) + column(1, count)


CENTRE = [(0, 0)]
RING = sides(4) + column(-1 / 3, 2) + column(1 / 3, 2)
DIAGONAL = [(-1, -1), (1, 1)]
# Each number's layouts, the commonest first. y runs along the tile.
LAYOUTS = [
    [[]],
    [CENTRE],
    [DIAGONAL],
    [DIAGONAL + CENTRE],
    [sides(2)],
    [sides(2) + CENTRE],
    [sides(3)],
    [sides(3) + CENTRE],
    [sides(3) + column(0, 2), sides(3) + column(0, 2), sides(4)],
    [sides(3) + column(0, 3)],
    [sides(4) + column(0, 2), sides(4) + column(0, 2, 0.5), sides(3) + column(0, 4)],
    [sides(4) + column(0, 3), sides(4) + column(0, 3, 0.68)],
    [sides(4) + column(0, 4)] * 3 + [RING],
    [RING + CENTRE, sides(5) + column(0, 3), sides(4) + column(0, 5)],
    [[*RING, (-1 / 3, -1 / 3), (1 / 3, 1 / 3)], sides(5) + column(0, 4)],
    [sides(5) + column(0, 5), [*RING, (-1 / 3, -1 / 3), (1 / 3, -1 / 3), (0, 1 / 3)]],
    [RING + column(-1 / 3, 2, 1 / 3) + column(1 / 3, 2, 1 / 3)],
    [sides(5) + column(-1 / 3, 4) + column(1 / 3, 3)],
    [sides(5) + column(-1 / 3, 4) + column(1 / 3, 4)],
]


def _closest(points):
    """The least distance between two pips."""
    gaps = np.linalg.norm(points[:, None] - points[None], axis=2)
    return gaps[gaps > 0].min(initial=9)


class Maker:
    """One set's look. Lengths are in tile widths."""

    def __init__(self, rng, numerals=False, plain=False):
        self.rng, self.numerals = rng, numerals
        kind = 0 if plain else rng.random()
        if kind < 0.76:
            self.body = any_colour(rng, (0, 0.25 * rng.random()), (0.85, 1), (0.07, 0.17))
        elif kind < 0.84:
            self.body = any_colour(rng, (0, 0.3), (0.04, 0.2))
        else:
            self.body = any_colour(rng, (0.25, 0.9), (0.45, 1))
        one_ink = plain or rng.random() < (0.22 if kind < 0.76 else 0.6)
        ink = self._ink(dark=kind < 0.76)
        self.inks = [ink if one_ink else self._ink() for _ in LAYOUTS]
        self.bar_ink = ink if rng.random() < 0.9 else lit(self.body, 0.65)
        self.length = rng.uniform(1.92, 2.1)
        self.thickness = rng.uniform(0.18, 0.48)
        self.corner = rng.uniform(0.03, 0.17)
        self.bar = rng.uniform(0.34, 0.48), rng.uniform(0.01, 0.05)
        self.spinner = rng.random() < 0.25
        self.reach = rng.uniform(0.24, 0.33) * np.array([1, rng.uniform(0.94, 1.08)])
        self.from_bar = self.length / 4 + rng.uniform(-0.01, 0.035)
        self.radius = rng.uniform(0.065, 0.125)
        self.packing = rng.uniform(0.33, 0.47)
        self.light = rng.uniform(-1, 1, 2)
        self.depth, self.gloss = rng.uniform(0, 0.5), max(0, rng.uniform(-0.3, 1))
        self.font = FONTS[rng.integers(len(FONTS))]

    def _ink(self, dark=False):
        rng = self.rng
        if dark:
            return any_colour(rng, (0, 0.4), (0.02, 0.2))
        while True:
            if rng.random() < 0.22:
                ink = any_colour(rng, (0, 0.2), (0.1, 1))
            else:
                ink = any_colour(rng, (0.35, 1), (0.3, 1))
            if np.abs(np.subtract(ink, self.body)).max() > 60:
                return ink

    def face(self, numbers, width):
        """A tile `width` pixels wide with its first number on top, or its back for None."""
        rng = self.rng
        body = lit(self.body, rng.uniform(0.95, 1.03))
        image = np.empty((round(width * self.length), width, 3), np.uint8)
        cv2.rectangle(image, (0, 0), image.shape[1::-1], body, -1)
        middle = (np.array(image.shape[1::-1]) - 1) / 2
        edge = rounded_box(0.5, self.length / 2, self.corner) * width + middle
        bevel = lit(body, rng.uniform(0.7, 1.08))
        cv2.polylines(image, [fine(edge)], True, bevel, max(1, width // 20), **FINE)
        if numbers is None:
            if rng.random() < 0.5:
                emblem = rng.uniform(-0.3, 0.3, (7, 2)) * (1, 2) * width + middle
                cv2.polylines(image, [fine(emblem)], True, lit(body, 0.7), 2, **FINE)
            return image
        bar = rounded_box(*self.bar, self.bar[1] * 0.8) * width + middle
        cv2.fillConvexPoly(image, fine(bar), self.bar_ink, **FINE)
        if self.gloss > 0.3:
            shine = np.array([[-0.9, 0], [0.9, 0]]) * self.bar[0] * width + middle
            cv2.polylines(image, [fine(shine)], False, mix(self.bar_ink, WHITE, 0.3), 1, **FINE)
        if self.spinner:
            self._pip(image, *middle, width * 0.055, (190, 160, 80), 1)
        for number, side in zip(numbers, (-1, 1), strict=True):
            centre = middle + np.array([0, side * self.from_bar * width])
            draw = self._numeral if self.numerals else self._pips
            draw(image, number, centre, width)
        for _ in range(rng.poisson(0.8)):  # specks of dirt
            spot = rng.random(2) * middle * 2
            disc(image, *spot, width * rng.uniform(0.004, 0.018), lit(body, rng.uniform(0.4, 0.9)))
        return image

    def _pips(self, image, number, centre, width):
        if not number:
            return
        rng, layouts = self.rng, LAYOUTS[number]
        points = np.array(layouts[rng.integers(len(layouts)) * (rng.random() < 0.7)], float)
        if rng.random() < 0.2:
            points = points[:, ::-1]
        points = points * self.reach * (rng.choice((-1, 1)), 1) * (1.07 if number > 9 else 1)
        radius = min(self.radius, _closest(points) * self.packing) * width
        points += rng.normal(0, 0.004, points.shape)
        for x, y in (centre + points * width).tolist():
            self._pip(image, x, y, radius, self.inks[number], self.gloss * rng.uniform(0.5, 1))

    def _pip(self, image, x, y, radius, ink, gloss):
        """A painted hollow: dark on one side, with a glint on the other."""
        dx, dy = (self.light * radius).tolist()
        disc(image, x, y, radius, lit(ink, 1 - self.depth))
        disc(image, x + dx * 0.2, y + dy * 0.2, radius * 0.75, ink)
        if gloss:
            disc(image, x + dx * 0.35, y + dy * 0.35, radius * 0.45, mix(ink, WHITE, gloss * 0.35))
            disc(image, x + dx * 0.45, y + dy * 0.45, radius * 0.2, mix(ink, WHITE, gloss))

    def _numeral(self, image, number, centre, width):
        side = int(width * 0.84)
        stencil = np.zeros((side, side), np.uint8)
        scale, weight = width * self.radius / 6, max(1, int(width * self.rng.uniform(0.03, 0.1)))
        (across, up), _ = cv2.getTextSize(str(number), self.font, scale, weight)
        origin = (side - across) // 2, (side + up) // 2
        cv2.putText(stencil, str(number), origin, self.font, scale, 255, weight)
        stencil = cv2.dilate(stencil, np.ones((weight // 2 + 1,) * 2, np.uint8))
        left, top = (centre - side / 2).astype(int)
        patch = image[top : top + side, left : left + side]
        patch[np.rot90(stencil, self.rng.integers(4)) > 127] = self.inks[number]
