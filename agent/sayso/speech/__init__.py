"""Whisper in, Piper out."""
