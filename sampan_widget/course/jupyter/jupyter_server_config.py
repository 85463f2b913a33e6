from sampan_widget.course.server import configure

configure(get_config())  # noqa: F821
