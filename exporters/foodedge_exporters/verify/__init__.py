"""Checks that a bundle is faithful to its source."""
