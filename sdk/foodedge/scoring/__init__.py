"""From an embedding to ranked foods and a status."""
