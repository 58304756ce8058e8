"""The bundle format, and its migrations."""
