"""The pictures that an export works on: the user's photos, and synthetic ones."""
