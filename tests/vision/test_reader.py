"""The shipped networks, on generated scenes that they were not trained on."""

import cv2
import numpy as np
import pytest

from mexican_train.game.tiles import Tile
from mexican_train.vision import finder, halves
from mexican_train.vision.reader import read_tiles, settle
from tests.support.photos import scene_of
from training import faces, scenes

EVERY_NUMBER = [Tile(12 - low, low) for low in range(7)] + [Tile(0, 0), Tile(12, 12)]


def tiles_in(picture):
    return {reading.tile for reading in read_tiles(np.ascontiguousarray(picture))}


def chances(*pair):
    table = np.full((2, halves.KINDS), 1e-4, np.float32)
    for row, numbers in zip(table, pair, strict=True):
        row[list(numbers)] = list(numbers.values())
    return table


@pytest.mark.parametrize("turns", range(4))
def test_every_number_is_read_whichever_way_up(turns):
    picture = scene_of(*map(str, EVERY_NUMBER), seed=turns).picture
    assert tiles_in(np.rot90(picture, turns)) == set(EVERY_NUMBER)


def test_a_clear_tile_is_outlined_and_not_doubted():
    made = scenes.easy_scene(5, [(3, 9)])
    (reading,) = read_tiles(made.picture)
    assert (str(reading.tile), reading.doubtful) == ("9-3", False)
    outline = np.float32(np.array(reading.corners) * made.picture.shape[1::-1])
    assert finder.overlap(outline, made.tiles[0].corners)[1] > 0.85


def test_a_tile_that_fills_the_picture_is_read():
    made = scenes.easy_scene(6, [(11, 4)])
    x, y, width, height = cv2.boundingRect(made.tiles[0].corners)
    close = made.picture[y - 15 : y + height + 15, x - 15 : x + width + 15]
    assert tiles_in(cv2.resize(close, None, fx=5, fy=5)) == {Tile(11, 4)}


def test_most_tiles_are_read_in_hard_scenes():
    made = [scenes.scene((22, index)) for index in range(12)]
    hands = [{Tile(*tile.numbers) for tile in one.tiles} for one in made]
    right = sum(len(tiles_in(one.picture) & hand) for one, hand in zip(made, hands, strict=True))
    assert right >= 0.95 * sum(map(len, hands)) > 40


@pytest.mark.parametrize("seed", range(4))
def test_a_bare_table_has_no_tiles(seed):
    assert read_tiles(scenes.scene((23, seed), count=0).picture) == []


@pytest.mark.parametrize("shape", [(1, 1), (1, 1600), (1600, 3), (900, 1200)])
def test_a_blank_picture_of_any_shape_has_no_tiles(shape):
    assert read_tiles(np.full((*shape, 3), 255, np.uint8)) == []


@pytest.mark.parametrize("seed", range(4))
def test_numerals_get_no_confident_number(seed):
    made = scenes.scene((24, seed), units=(70, 110), numerals=True, count=6)
    assert made.tiles
    assert all(reading.doubtful for reading in read_tiles(made.picture))


@pytest.mark.parametrize("seed", [37, 101, 258])
def test_other_things_on_the_table_are_not_tiles(seed):
    made = scenes.scene((25, seed))
    assert tiles_in(made.picture) == {Tile(*tile.numbers) for tile in made.tiles}


def test_a_tile_seen_twice_is_given_once_and_both_are_doubted():
    picture = scene_of("8-3", "3-8", "5-1", seed=7).picture
    doubts = {reading.tile: reading.doubtful for reading in read_tiles(picture)}
    assert (len(doubts), sum(doubts.values())) == (3, 2)
    assert (doubts[Tile(8, 3)], doubts[Tile(5, 1)]) == (True, False)


def test_a_tile_above_twelve_is_always_doubted():
    picture = scene_of("15-2", "18-4", "6-1", "5-0", "2-2", seed=8).picture
    assert sorted(one.doubtful for one in read_tiles(picture)) == [False] * 3 + [True] * 2


def test_the_less_sure_of_two_rivals_takes_its_next_best():
    unsure, sure = chances({9: 0.6, 8: 0.4}, {2: 1}), chances({2: 1}, {9: 0.99})
    assert settle([unsure, sure, chances({1: 1}, {0: 1})]) == [
        (Tile(8, 2), True),
        (Tile(9, 2), True),
        (Tile(1, 0), False),
    ]


def test_a_slanted_outline_comes_back_from_its_shape():
    outline = np.array([[10, 10], [40, 20], [50, 90], [20, 80]], np.float32)
    again = finder.outline_of(outline.mean(0), np.array(finder.shape_of(outline)))
    assert again == pytest.approx(outline, abs=1e-3)


def test_each_layout_has_as_many_pips_as_its_number():
    for number, layouts in enumerate(faces.LAYOUTS):
        assert {len(set(layout)) for layout in layouts} == {number}
