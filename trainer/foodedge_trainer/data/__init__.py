"""Photos on disk, with their labels, splits and names. Nothing here needs torch."""
