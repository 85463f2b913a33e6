"""What a table says round the game."""
