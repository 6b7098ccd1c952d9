"""Extism plugins as tools, each run in a sandbox in a process of its own."""
