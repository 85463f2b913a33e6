"""Analysis, hints and reviews, with their reasons."""
