"""The value of a formula or a chain of steps, with any step replaced."""
