"""A plot's marks on their axes, and as an image."""
