"""Notebooks as a course, with one step on the screen at a time. `import sampan_widget` loads none of this.

`steps.py` cuts a notebook into steps, and `page.py` gets it ready for the template in `jupyter/`. `server.py`
sets Jupyter up to serve it, and `site/` builds it as plain files.
"""
