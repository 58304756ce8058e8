"""What is known of foods without a model: names, the vocabulary and nutrition."""
