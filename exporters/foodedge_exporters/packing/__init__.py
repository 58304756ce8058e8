"""From a graph to a bundle's files."""
