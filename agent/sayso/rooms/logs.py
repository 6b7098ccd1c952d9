"""The service's JSON logs, with as much of LiveKit's as concerns the user."""

import logging

from sayso.service import logs


def log_as_json(transcripts: bool) -> None:
    logs.log_as_json(transcripts)
    agents = logging.getLogger("livekit.agents")  # of its warnings, only those about a lost server
    agents.setLevel(logging.WARNING)
    agents.addFilter(lambda record: record.levelno > logging.WARNING or "failed to connect to" in str(record.msg))
    # The SDK reports three errors whenever the server closes an empty room.
    logging.getLogger("livekit").addFilter(lambda record: "publisher data channel" not in record.getMessage())
