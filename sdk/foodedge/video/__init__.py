"""Recognition over time: sources of frames, and answers that do not flicker."""
