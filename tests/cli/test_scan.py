import json
import subprocess

import pytest
from PIL import Image

from mexican_train.vision.limits import MOST_BYTES
from tests.support.photos import photo_of
from tests.support.programs import COMMAND, command_after, command_without, run_command


@pytest.fixture
def file(tmp_path):
    return tmp_path / "hand.jpg"


def test_a_hand_is_read_and_costed_by_the_rules(file):
    file.write_bytes(photo_of("5-10", "0-0", "12-7"))
    found = json.loads(run_command("scan", file, "--rule", "double_blank=50", "--json").stdout)
    assert sorted(found["tiles"]) == ["0-0", "10-5", "12-7"]
    assert (found["pips"], found["points"]) == (34, 84)
    piped = subprocess.check_output([*COMMAND, "scan", "-"], input=file.read_bytes())
    assert piped.startswith(b"3 tiles, 34 pips")


def test_a_tile_outside_the_set_is_doubtful(file):
    file.write_bytes(photo_of("12-7", "3-1"))
    assert "Check this tile: 12-7." in run_command("scan", file, "--rule", "set=9").stdout


def test_a_bare_table_has_no_tiles(file):
    file.write_bytes(photo_of())
    assert run_command("scan", file).stdout == "No tiles found.\n"
    done = run_command("scan", file, "--json")
    assert (json.loads(done.stdout)["tiles"], done.stderr) == ([], "No tiles found.\n")


@pytest.mark.parametrize(
    ("size", "why"),
    [
        (9, "that is not a JPEG, PNG, WebP or HEIC picture"),
        (MOST_BYTES + 1, "that photo is too large: the limit is 20 MB"),
    ],
)
def test_a_bad_file_is_refused_by_name(file, size, why):
    file.write_bytes(bytes(size))
    done = run_command("scan", file, "--json")
    assert (done.returncode, done.stdout, done.stderr) == (1, "", f"Error: {why}\n")


@pytest.mark.parametrize("limit", ["SECONDS_TO_READ = 0.001", "MEGABYTES_TO_READ = 100"])
def test_reading_is_stopped_at_its_limits(file, limit):
    Image.new("RGB", (8000, 6000)).save(file, "PNG", compress_level=1)
    command = command_after(f"from mexican_train.vision import limits; limits.{limit}")
    done = subprocess.run([*command, "scan", file], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "Error: that photo takes too much time or memory to read\n"


def test_without_the_extra_it_says_what_to_install(file):
    done = subprocess.run([*command_without("cv2"), "scan", file], capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs OpenCV" in done.stderr
    assert "pip install '.[photos]'" in done.stderr
