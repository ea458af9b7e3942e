"""The commands for finding, trying and writing problems."""
