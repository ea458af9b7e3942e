"""The commands for running a class."""
