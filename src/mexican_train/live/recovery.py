"""The operator's way back into a table, straight through the database."""

import asyncio
import time

from mexican_train.identity.codes import new_token
from mexican_train.live.logs import TABLES
from mexican_train.store.cache import LogCache
from mexican_train.store.logs import Store
from mexican_train.table.commands import decide
from mexican_train.table.commands.links import RecoverHost
from mexican_train.table.presence import Moment
from mexican_train.table.schedule import due


def new_host_link(store: Store, code: str) -> str:
    command, now = RecoverHost(new_token()), Moment(time.time())
    tables = LogCache(store, TABLES, due_at=lambda it: task.at if (task := due(it, now)) else None)
    asyncio.run(tables.change(code, lambda table: decide(table, command, now)))
    return command.secret
