"""The one training loop, which every method shares."""
