"""A notebook as a lesson of the course: one step on the screen at a time.

`steps.py` cuts a notebook into steps, and `page.py` gets it ready for the template in `binder/voila`.
"""
