"""Requests for a computer's seat, and the answers of the people at the table."""

from bot.store.connection import Connection
from bot.tables.newcomers import SeatRequest


def find(db: Connection, table_id: str, user: int) -> SeatRequest | None:
    columns = ", ".join(SeatRequest._fields)
    query = f"SELECT {columns} FROM seat_requests WHERE table_id = ? AND user = ?"
    row = db.execute(query, (table_id, user)).fetchone()
    return SeatRequest(*row) if row else None


def save(db: Connection, request: SeatRequest) -> None:
    db.execute("DELETE FROM seat_requests WHERE table_id = ? AND user = ?", request[:2])
    db.execute("INSERT INTO seat_requests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", request)
