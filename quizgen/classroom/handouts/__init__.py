"""The file of questions that a student answers with `take`."""
