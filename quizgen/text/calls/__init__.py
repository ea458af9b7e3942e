"""What text can call for beyond values: tables, figures, software output and data files."""
