"""The widgets: an intent comes in, a scene goes out.

What only some tables need (the editor, analysis, the readers of text) is imported on first use, so that the
first table appears quickly.
"""
