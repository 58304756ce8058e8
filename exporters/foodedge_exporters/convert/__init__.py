"""From a PyTorch network to a graph."""
