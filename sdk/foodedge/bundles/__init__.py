"""The bundle format: the manifest, graphs and heads."""
