"""Fits the open-set head and the thresholds behind the statuses."""
