"""The baseline: an endpoint that commits one row, and sends a message to four sockets."""

import asyncio
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import uvicorn
from fastapi import FastAPI, WebSocket
from pydantic import BaseModel
from sqlalchemy import text

from mexican_train.store.database import open_database, writing

database = writing(open_database(sys.argv[1]))
writer = ThreadPoolExecutor(1)  # more threads would only queue for SQLite's one write lock
sockets = defaultdict(list)
app = FastAPI()
INSERT = text("INSERT INTO bare VALUES (:code, :version, :move)")


class Move(BaseModel):
    version: int
    move: str


def commit(statement, row=None):
    with database.begin() as connection:
        connection.execute(statement, row)


@app.post("/api/tables/{code}/moves")
async def move(code: str, body: Move):
    row = {"code": code, "version": body.version, "move": body.move}
    await asyncio.get_running_loop().run_in_executor(writer, commit, INSERT, row)
    for socket in sockets[code]:
        await socket.send_text(f'{{"version":{body.version + 1}}}')
    return {"version": body.version + 1}


@app.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str):
    await socket.accept()
    sockets[code].append(socket)
    await socket.send_text('{"version":0}')
    await socket.receive()
    sockets[code].remove(socket)


if __name__ == "__main__":
    commit(text("CREATE TABLE IF NOT EXISTS bare (code TEXT, version INTEGER, move TEXT)"))
    uvicorn.run(app, port=int(sys.argv[2]), log_level="warning", ws_per_message_deflate=False)
