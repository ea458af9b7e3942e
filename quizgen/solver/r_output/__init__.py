"""Results laid out as R prints them. Each comes with its numbers as printed, for keys to be worked from."""
