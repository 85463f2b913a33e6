"""The words of the JupyterLab extension. It has no kernel to ask, so `npm run build` gives it a copy."""

from .language import Text, Texts

LAB_WORDS = Texts(
    {
        # Translators: to run a notebook is to run its cells.
        "run": Text("Run this lesson"),
        "running": Text("Running…"),
        "pictures": Text("The cards are only pictures until you run it."),
        "stopped": Text("Python has stopped, so the cards cannot move."),
        "wait": Text("The cards are nearly ready."),
        "stepped": Text("Step by step"),
        "stepped_tip": Text("Open this lesson one step at a time, in a new tab"),
    }
)
