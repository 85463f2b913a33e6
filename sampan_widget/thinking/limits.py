MOVE_CAP = 1000
"""No rule stops cards from circling, so whatever plays by itself stops after this many moves."""
