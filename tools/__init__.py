"""What only a developer runs. None of it is in the wheel."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TUTORIALS = ROOT / "tutorials"

# Nothing here depends on the machine or on its version of Python.
# JupyterLite has no kernel named python3, and chooses its own by the language.
NOTEBOOK_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
