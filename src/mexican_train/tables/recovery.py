"""The operator's way back into a table, straight through the database."""

from mexican_train.shared.codes import new_token
from mexican_train.shared.errors import NotNow
from mexican_train.store.damage import blaming
from mexican_train.store.errors import no_such_log
from mexican_train.store.events import replay
from mexican_train.store.logs import Commit, Store
from mexican_train.tables import links
from mexican_train.tables.hall import KIND
from mexican_train.tables.pacing import due_at
from mexican_train.tables.table import Table


def new_host_link(store: Store, code: str) -> str:
    table = Table(code)
    with store.damages.loading(KIND, code):
        stored = store.latest(code, KIND)
        with blaming(table):
            replay(table, stored)
    if not table.seq:
        raise no_such_log(KIND, code)
    if table.room.host_seat is None:
        raise NotNow("that table has no host: the next person to join it becomes one")
    secret = new_token()
    events = links.issue_openly(table, table.room.host_seat, secret, "The server's operator")
    store.append(Commit(code, KIND, table.seq + 1, events, due_at(table)))
    return secret
