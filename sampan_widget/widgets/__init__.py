"""The public widgets: thin anywidget shells round an activity."""
