"""Runs a bundle's encoder on images."""
