"""The yardstick: a FastAPI route that makes one insert, as durably as Pipworks stores a move."""

import sqlite3
import sys
import threading

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from pipworks.server.listening import listen, url_of


class Move(BaseModel):
    ply: int
    move: str


def main(path: str) -> None:
    app, lock = FastAPI(), threading.Lock()
    db = sqlite3.connect(path, check_same_thread=False)
    db.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (game, ply, move)"
    )

    @app.post("/api/games/{game_id}/moves")
    def insert(game_id: str, new: Move) -> dict[str, int]:
        with lock, db:
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", (game_id, new.ply, new.move))
        return {"ply": new.ply + 1}

    listener = listen("127.0.0.1", 0)
    print(url_of(listener), flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
