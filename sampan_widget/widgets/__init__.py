"""The widgets: an intent comes in, a scene goes out."""
