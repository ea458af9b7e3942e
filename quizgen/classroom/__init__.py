"""A teacher's jobs: rosters, answer tables, marks and reports."""
