"""What is kept in SQLite: the record of a class, and the history of a student."""
