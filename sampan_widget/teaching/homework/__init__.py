"""Question sets, hand-in codes and a class's results."""
