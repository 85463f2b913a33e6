"""A teacher's set and results, and the page that opens what was sent."""
