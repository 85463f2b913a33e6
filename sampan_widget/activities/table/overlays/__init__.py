"""What covers the felt. `stack.py` holds them, and says what an overlay can do."""
