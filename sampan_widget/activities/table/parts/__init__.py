"""The table's buttons and menus, a file for each job. `part.py` says what a part can do."""
