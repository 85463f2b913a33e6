"""Four card games at a live table."""
