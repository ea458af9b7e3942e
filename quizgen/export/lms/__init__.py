"""Exports to learning systems: `moodle` and `qti`, and the forms of a problem that they share."""
