"""All that is stored of one person, as a ZIP file."""

import io
import json
from collections.abc import Mapping
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

from mexican_train.game.errors import NotNow
from mexican_train.game.record import to_record
from mexican_train.live.listing import history_of
from mexican_train.live.logs import TABLES
from mexican_train.live.pads import PADS, salvaged
from mexican_train.live.records import match_of
from mexican_train.scorepad.exchange import sheet_of
from mexican_train.sheets.writing import to_csv
from mexican_train.store import belongings
from mexican_train.store.errors import NoSuchLog
from mexican_train.store.logs import Store


def takeaway(store: Store, person: str, more: Mapping[str, object]) -> bytes:
    """A record holds finished rounds only, so no hidden tile is in it."""
    about: dict[str, object] = {**history_of(person, store.listed(person, TABLES)), **more}
    chat, left_out = {}, {}
    written = io.BytesIO()
    with ZipFile(written, "w", ZIP_DEFLATED) as archive:
        for code, kind in sorted(belongings.logs_of(store, person).items()):
            with suppress(NoSuchLog):  # pruned meanwhile
                try:
                    if kind == PADS.name:
                        archive.writestr(
                            f"pads/{code}.csv", to_csv(sheet_of(salvaged(store, code)))
                        )
                        continue
                    log, faults = store.readable(code, kind)
                    if said := [{**it.data, "at": it.at} for _, it in log if it.kind == "say"]:
                        chat[code] = said
                    record = to_record(match_of(code, log, faults))
                    archive.writestr(f"matches/{code}.json", _json(record))
                except NotNow as refusal:
                    left_out[code] = str(refusal)
        about |= {"chat": chat, "left_out": left_out, **belongings.rows_of(store, person)}
        archive.writestr("you.json", _json(about))
    return written.getvalue()


def _json(value: object) -> str:
    return json.dumps(value, indent=1, default=str)
