"""Fits the default model's heads. README.md describes the calls that they are fitted on."""
