"""The trials of robustness.py. Each returns its findings."""
