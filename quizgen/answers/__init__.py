"""One module per answer type: its options, reading, judging and key text."""
