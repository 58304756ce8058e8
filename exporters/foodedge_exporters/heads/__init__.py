"""Heads that are made of text: a vocabulary, or a list of names."""
