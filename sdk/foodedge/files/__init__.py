"""Folders, tables and versioned JSON files."""
