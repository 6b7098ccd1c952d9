"""A calendar. The person at this machine has an SQLite file, and each remote caller has one for the call alone."""

import datetime
import logging
import os
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import platformdirs

from sayso import Context, ToolError, tool
from sayso.phrases import series
from sayso_tools.wording import calendar_day, clock_time

logger = logging.getLogger(__name__)

_FORMAT = 1
_MAX_TITLE = 200
_MOST_READ_OUT = 4
_TABLE = (
    "CREATE TABLE IF NOT EXISTS events (title TEXT COLLATE NOCASE, date TEXT, time TEXT, UNIQUE (date, time, title))"
)
_in_memory = threading.Lock()  # a conversation's calls run in threads of their own, and none may undo another's change


class _Event(NamedTuple):
    title: str
    date: str  # ISO, so that text order is time order
    time: str  # empty for a whole day

    def when(self, today: datetime.date, with_day: bool = True) -> str:
        day = f" {_day(datetime.date.fromisoformat(self.date), today)}" if with_day else ""
        return day + (f" at {clock_time(datetime.time.fromisoformat(self.time))}" if self.time else "")


@tool(effect="write")
def add_event(
    title: str = "Event", *, date: datetime.date, time: datetime.time | None = None, context: Context | None = None
) -> str:
    """Add an event to the calendar."""
    title = " ".join(title.split()).rstrip(".")
    if not 0 < len(title) <= _MAX_TITLE:
        raise ToolError("An event needs a short title.")
    today = _today(context)
    if date < today:
        raise ToolError(f"{calendar_day(date)}, {date.year} is in the past.")
    event = _Event(title, date.isoformat(), _minute(time))
    with _calendar(context) as database:
        added = database.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?)", event).rowcount
    kept = ", for this call only" if context and _is_visitor(context) else ""
    return f"Added {title}{event.when(today)}{kept}." if added else f"You already have {title}{event.when(today)}."


@tool(effect="read")
def list_events(date: datetime.date | None = None, context: Context | None = None) -> str:
    """Tell what is on the calendar: plans, meetings, the schedule."""
    today = _today(context)
    with _calendar(context) as database:
        events = _events(database, date, today)
    if not events:
        return f"You have nothing {_day(date, today) if date else 'coming up'}."
    items = [event.title + event.when(today, with_day=date is None) for event in events[:_MOST_READ_OUT]]
    if len(events) > len(items):
        items.append(f"{len(events) - len(items)} more")
    return f"You have {series(items)}{f' {_day(date, today)}' if date else ''}."


@tool(effect="write", confirm=True)
def remove_event(
    title: str, date: datetime.date | None = None, time: datetime.time | None = None, context: Context | None = None
) -> str:
    """Remove an event from the calendar."""
    wanted, today = _words(title), _today(context)
    with _calendar(context) as database:
        events = [event for event in _events(database, date, today) if time is None or event.time == _minute(time)]
        partial = [event for event in events if wanted and wanted <= _words(event.title)]
        matches = [event for event in events if event.title.casefold() == title.strip().casefold()] or partial
        if not matches:
            raise ToolError(f"I can't find {title} in the calendar{f' {_day(date, today)}' if date else ''}.")
        if len(matches) > 1:
            choices = series([event.title + event.when(today) for event in matches[:_MOST_READ_OUT]])
            raise ToolError(f"You have {choices}. Which one should I remove?")
        database.execute("DELETE FROM events WHERE title = ? AND date = ? AND time = ?", matches[0])
    return f"Removed {matches[0].title}{matches[0].when(today)}."


def _events(database: sqlite3.Connection, date: datetime.date | None, today: datetime.date) -> list[_Event]:
    """Those on one day, or all from today on."""
    span = (date or today).isoformat(), (date or datetime.date.max).isoformat()
    rows = database.execute("SELECT * FROM events WHERE date BETWEEN ? AND ? ORDER BY date, time, title", span)
    return [_Event(*row) for row in rows]


def _is_visitor(context: Context) -> bool:
    return context.remote and os.environ.get("SAYSO_SHARE_CALENDAR") != "1"


def _calendar(context: Context | None) -> AbstractContextManager[sqlite3.Connection]:
    return _visitors_calendar(context) if context and _is_visitor(context) else _owners_calendar()


@contextmanager
def _visitors_calendar(context: Context) -> Iterator[sqlite3.Connection]:
    """Caller ID can be forged, so there is nothing safe to keep it under once the call is over."""
    with _in_memory, closing(sqlite3.connect(":memory:")) as database:
        database.execute(_TABLE)
        database.executemany("INSERT INTO events VALUES (?, ?, ?)", context.state.get(__name__, ()))
        yield database
        context.state[__name__] = database.execute("SELECT * FROM events").fetchall()


@contextmanager
def _owners_calendar() -> Iterator[sqlite3.Connection]:
    """One transaction, which a crash leaves either whole or undone."""
    path = Path(os.environ.get("SAYSO_DATA_DIR") or platformdirs.user_data_dir("sayso")).expanduser() / "calendar.db"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("BEGIN IMMEDIATE")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > _FORMAT:
                raise ToolError("The calendar was saved by a newer version of Sayso, so I can't use it.")
            if version == 0:
                database.execute(_TABLE)
                database.execute(f"PRAGMA user_version = {_FORMAT}")
            yield database
    except (OSError, sqlite3.Error) as error:
        logger.error("Cannot use the calendar at %s: %s", path, error)
        raise ToolError("I can't use the calendar file.") from error


def _words(title: str) -> set[str]:
    return set(re.findall(r"\w+", title.casefold())) - {"the", "my", "a", "event", "appointment"}


def _minute(time: datetime.time | None) -> str:
    return "" if time is None else f"{time:%H:%M}"


def _today(context: Context | None) -> datetime.date:
    return (context or Context()).now().date()


def _day(date: datetime.date, today: datetime.date) -> str:
    full = f"on {calendar_day(date)}" + ("" if date.year == today.year else f", {date.year}")
    return {0: "today", 1: "tomorrow"}.get((date - today).days, full)
