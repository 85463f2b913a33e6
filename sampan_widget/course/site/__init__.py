"""The course as plain files. Its tables come alive in Pyodide, in a web worker.

    python -m sampan_widget.course.site [--out FOLDER] [notebook ...]

With no notebook, it takes the tutorials. `build.py` writes the pages, `tables.py` takes the tables out of a
notebook's kernel, `python.py` packs Python, and `bridge.py` is what runs in the worker. `notices.py` gathers
the licences, and `output.py` puts the build into its folder.
"""
