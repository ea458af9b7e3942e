"""A student's practice: the tutor, its history and its schedule."""
