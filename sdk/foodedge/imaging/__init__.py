"""From a file or an array to pixels: decode, orient, resize, and correct for light and noise."""
