"""What analysis, hints and simulations say."""
