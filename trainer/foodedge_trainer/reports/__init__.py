"""What is made of predictions: figures, comparisons, and the text and pages that show them."""
