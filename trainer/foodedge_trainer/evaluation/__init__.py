"""Scores a run or a bundle on photos."""
