"""Sayso in LiveKit: one room, a worker that is dispatched to many, and SIP."""
