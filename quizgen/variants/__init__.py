"""Drawing a frozen variant with its keys; sheets; the set file."""
