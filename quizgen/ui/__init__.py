"""What people use: the commands, and their screens."""
