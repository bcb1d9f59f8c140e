"""What tiles lie on, and what lies beside them."""

import cv2
import numpy as np

from training.faces import FONTS, LAYOUTS
from training.paint import (
    FINE,
    any_colour,
    clouds,
    disc,
    fine,
    lit,
    log_uniform,
    rounded_box,
    turned,
)


def _tinted(shade, colour, other):
    """Two colours, mixed by `shade` from 0 to 1."""
    ramp = np.linspace(colour, other, 256).clip(0, 255).astype(np.uint8)[:, None]
    return cv2.applyColorMap((shade * 255).clip(0, 255).astype(np.uint8), ramp)


def _waves(rng, size, period, angle):
    x, y = (np.arange(side, dtype=np.float32) * np.float32(2 * np.pi / period) for side in size)
    phase = x[None] * float(np.cos(angle)) + y[:, None] * float(np.sin(angle))
    return np.sin(phase + clouds(rng, size, 3) * rng.uniform(0, 2))


def plain(rng, size, unit):
    value = [(0.03, 0.3), (0.7, 1), (0.1, 1)][rng.integers(3)]
    colour = any_colour(rng, (0, rng.random() ** 2), value)
    shade = 0.5 + clouds(rng, size, 3) * 0.15
    shade += clouds(rng, size, size[0] / rng.uniform(1.5, 6)) * rng.uniform(0, 0.3)
    return _tinted(shade, lit(colour, rng.uniform(0.6, 1)), np.add(colour, rng.uniform(0, 40)))


def wood(rng, size, unit):
    side = int(np.hypot(*size))
    square = side, side
    shade = 0.5 + clouds(rng, square, 3, 25) * 0.15 + clouds(rng, square, 10, side / 3) * 0.15
    for joint in rng.integers(side, size=rng.integers(5)):
        shade[joint : joint + rng.integers(1, 5)] = -1
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 180), 1)
    turn[:, 2] -= (side - np.array(size)) / 2
    colour = any_colour(rng, (0.15, 0.8), (0.2, 0.95), (0.02, 0.12))
    return _tinted(cv2.warpAffine(shade, turn, size), lit(colour, rng.uniform(0.2, 0.8)), colour)


def cloth(rng, size, unit):
    period, angle = log_uniform(rng, 0.06, 2) * unit, rng.uniform(0, np.pi)
    warp, weft = (_waves(rng, size, period, angle + turn) for turn in (0, np.pi / 2))
    if rng.random() < 0.5:
        warp, weft = np.sign(warp), np.sign(weft)
    shade = [warp, warp * weft, (warp + weft) / 2][rng.integers(3)] * 0.4 + 0.5
    shade += clouds(rng, size, size[0] / 3) * 0.12
    colour = any_colour(rng, (0, rng.random()))
    return _tinted(shade, colour, lit(colour, 0.5) if rng.random() < 0.6 else any_colour(rng))


def stone(rng, size, unit):
    shade = sum(clouds(rng, size, bumps) / bumps**0.8 for bumps in (2, 5, 13, 40, 110))
    shade = np.sqrt(np.abs(shade)) * rng.uniform(0.8, 2)
    return _tinted(shade, any_colour(rng, (0, 0.6)), any_colour(rng, (0, 0.2), (0.3, 1)))


def spotted(rng, size, unit):
    image, colour = plain(rng, size, unit), any_colour(rng)
    step = unit * rng.uniform(0.25, 1.2)
    count = int(max(size) / step * 0.75) + 1
    spots = np.mgrid[-count:count, -count:count].reshape(2, -1).T @ turned(rng.uniform(0, 3))
    radius = step * rng.uniform(0.12, 0.4)
    for x, y in (spots * step + np.array(size) / 2).tolist():
        disc(image, x, y, radius, colour)
    return image


def printed(rng, size, unit):
    image = plain(rng, size, unit)
    palette = [any_colour(rng) for _ in range(rng.integers(2, 7))]
    for _ in range(rng.integers(30, 200)):
        centre, reach = rng.random(2) * size, unit * log_uniform(rng, 0.05, 1.5)
        colour = palette[rng.integers(len(palette))]
        if rng.random() < 0.6:
            box = tuple(centre), (reach, reach * rng.uniform(0.2, 1)), rng.uniform(0, 180)
            cv2.ellipse(image, box, colour, -1, cv2.LINE_AA)
        else:
            cv2.fillPoly(image, [fine(centre + rng.normal(0, reach / 2, (5, 2)))], colour, **FINE)
    return image


def _clutter(rng, image, unit):
    """A pen, a card, a die, some writing, a keyboard or a coin."""
    centre, axes = rng.random(2) * image.shape[1::-1], turned(rng.uniform(0, 7)) * unit
    colour = any_colour(rng) if rng.random() < 0.5 else any_colour(rng, (0, 0.15), (0.8, 1))
    ink = any_colour(rng, value=(0, 0.6))

    def box(across, down, paint, at=(0, 0)):
        outline = (rounded_box(across, down, min(across, down) * 0.3) + at) @ axes + centre
        cv2.fillConvexPoly(image, fine(outline), paint, **FINE)

    kind = rng.integers(6)
    if kind == 0:
        box(rng.uniform(0.02, 0.2), rng.uniform(1, 5), colour)
    elif kind == 1:
        across, down = rng.uniform(0.4, 2, 2)
        box(across, down, colour)
        for _ in range(rng.integers(9)):
            at = rng.uniform(-0.6, 0.6, 2) * (across, down)
            box(across * rng.uniform(0.02, 0.4), down * rng.uniform(0.02, 0.3), ink, at)
    elif kind == 2:
        box(0.42, 0.42, colour)
        for spot in np.array(LAYOUTS[rng.integers(1, 7)][0]) * 0.24 @ axes + centre:
            disc(image, *spot, unit * 0.08, ink)
    elif kind == 3:
        words = "".join(map(chr, rng.integers(45, 123, 12)))
        scale = unit * rng.uniform(0.006, 0.025)
        cv2.putText(image, words, centre.astype(int).tolist(), FONTS[0], scale, ink, 2, cv2.LINE_AA)
    elif kind == 4:
        for at in np.ndindex(*rng.integers(1, 5, 2)):
            box(0.45, 0.45, colour, at)
    else:
        radius = unit * rng.uniform(0.2, 2)
        disc(image, *centre, radius, ink)
        disc(image, *centre, radius * rng.uniform(0.6, 0.95), colour)


SURFACES = (plain, plain, plain, wood, wood, cloth, cloth, stone, spotted, printed, printed)


def table(rng, size, unit):
    """A surface with things on it, for tiles `unit` pixels wide."""
    image = SURFACES[rng.integers(len(SURFACES))](rng, size, unit)
    if rng.random() < 0.3:  # a mat, or the table's edge
        other = SURFACES[rng.integers(len(SURFACES))](rng, size, unit)
        cv2.copyTo(other, (clouds(rng, size, 1) > 0.2).view(np.uint8), image)
    for _ in range(rng.integers(9) * (rng.random() < 0.5)):
        _clutter(rng, image, unit)
    return image
