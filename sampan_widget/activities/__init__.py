"""What is going on at a table or a question: an intent comes in, a scene goes out, and it can be kept.

An activity does not know its host. What only some tables need (the editor, analysis, the readers of text) is
imported on first use, so that the first table appears quickly.
"""
