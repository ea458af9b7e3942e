"""What is made from the marks of a class."""
