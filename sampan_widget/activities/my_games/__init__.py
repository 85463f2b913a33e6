"""A learner's finished games, and the mistakes in them."""
