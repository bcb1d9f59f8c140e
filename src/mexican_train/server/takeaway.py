"""All that is stored of one person, as a ZIP file."""

import io
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from zipfile import ZIP_DEFLATED, ZipFile

from mexican_train.game.errors import NotNow
from mexican_train.game.record import to_record
from mexican_train.live.listing import TableSummary, history_of
from mexican_train.live.logs import TABLES
from mexican_train.live.pads import PADS, salvaged
from mexican_train.live.records import match_of
from mexican_train.scorepad.exchange import sheet_of
from mexican_train.sheets.writing import to_csv
from mexican_train.store import belongings, reviews
from mexican_train.store.errors import NoSuchLog
from mexican_train.store.logs import Store
from mexican_train.store.summaries import DAMAGED, Listed


def takeaway(store: Store, person: str, more: Mapping[str, object]) -> bytes:
    """A record holds finished rounds only, so no hidden tile is in it."""
    listed = store.listed(person, TABLES)
    about: dict[str, object] = {**history_of(person, listed), **more}
    tables = _summaries(listed)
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
                    folder = "practice" if code in tables and not tables[code].counts else "matches"
                    archive.writestr(f"{folder}/{code}.json", _json(record))
                except NotNow as refusal:
                    left_out[code] = str(refusal)
        for name, findings in _own_reviews(store, person, tables):
            archive.writestr(f"reviews/{name}.json", findings)
        about["rounds"] = [
            {"code": code, **entry.model_dump(exclude={"player"})}
            for code, table in tables.items()
            for entry in table.ledger
            if entry.player == table.player_of.get(person)
        ]
        about["practice"] = [
            {"code": code, "decision": table.practised, "is_right": table.got_right}
            for code, table in tables.items()
            if table.practised
        ]
        about |= {"chat": chat, "left_out": left_out, **belongings.rows_of(store, person)}
        archive.writestr("you.json", _json(about))
    return written.getvalue()


def _summaries(listed: Sequence[Listed]) -> dict[str, TableSummary]:
    sound = (it for it in listed if it.summary["status"] != DAMAGED)
    return {it.code: TableSummary.model_validate(it.summary) for it in sound}


def _own_reviews(
    store: Store, person: str, tables: Mapping[str, TableSummary]
) -> Iterator[tuple[str, str]]:
    """Each round once, though it may be stored both with their name and with "you"."""
    keys = sorted(reviews.briefs_for(store, person), reverse=True)
    own = (it for it in keys if it.code in tables and it.seat == tables[it.code].seat_of[person])
    for name, key in {f"{it.code}-round-{it.round}": it for it in own}.items():
        if found := reviews.findings_of(store, key):
            yield name, found[0]


def _json(value: object) -> str:
    return json.dumps(value, indent=1, default=str)
