"""The course as plain files. Its tables come alive in Pyodide, in a web worker.

`build.py` writes the pages. `tables.py` takes the tables out of a notebook's kernel, and `own_code.py` their
bots. `answers.py` stores what they answer to `likely_taps.py`. `python.py` packs Python, and `bridge.py` is
what runs in the worker. `notices.py` gathers the licences, and `output.py` puts the build into its folder.
"""
