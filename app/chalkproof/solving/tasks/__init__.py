"""What a question can ask for: each task turns one part of a problem into its results."""
