"""Tables as CSV, TSV and xlsx files."""
