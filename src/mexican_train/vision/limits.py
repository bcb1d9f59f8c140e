"""What a photo may be, and whether this machine can read one. Light to import."""

from importlib.util import find_spec

from mexican_train.wording.said import Said

MEGABYTES = 20
MOST_BYTES = MEGABYTES * 2**20
MEGAPIXELS = 50
MOST_PIXELS = 8192 * 6144  # what a phone calls 50 megapixels is a little more
SECONDS_TO_READ = 20
MEGABYTES_TO_READ = 1500

_LIBRARIES = {"PIL": "Pillow", "pillow_heif": "pillow-heif", "cv2": "OpenCV"}


def obstacle() -> Said | None:
    """Why no photo can be read, if that is so."""
    missing = [name for module, name in _LIBRARIES.items() if not find_spec(module)]
    return Said("photos_need_extra", libraries=missing) if missing else None
