"""Where the course's files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
BUNDLE = PACKAGE / "frontend" / "bundle"
_IN_THE_WHEEL = PACKAGE / "course" / "tutorials"
TUTORIALS = _IN_THE_WHEEL if _IN_THE_WHEEL.is_dir() else PACKAGE.parent / "tutorials"
HOME = "00-start-here"
JUPYTER = PACKAGE / "course" / "jupyter"
"""Laid out as Jupyter's data folder is, with Voilà's template and our extension for JupyterLab."""
TEMPLATES = JUPYTER / "voila" / "templates" / "course"
EXTENSION = JUPYTER / "labextensions" / "sampan-course"
