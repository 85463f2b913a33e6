class CourseError(Exception):
    """The `sampan` command prints its message, which says what to do, and stops."""
