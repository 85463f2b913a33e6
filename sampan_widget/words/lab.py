"""The words of the JupyterLab extension. It has no kernel to ask, so `npm run build` gives it a copy."""

LAB_WORDS = {
    "run": "Run this lesson",
    "running": "Running…",
    "pictures": "The cards are only pictures until you run it.",
    "stopped": "Python has stopped, so the cards cannot move.",
    "wait": "The cards are nearly ready.",
    "stepped": "Step by step",
    "stepped_tip": "Open this lesson one step at a time, in a new tab",
}
