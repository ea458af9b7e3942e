"""The pages on which a student answers a set and sees the marks."""
