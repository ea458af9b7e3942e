"""Moodle's XML question bank."""
