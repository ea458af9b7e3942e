"""Where conditions hold: the cells that their boundaries cut, and the solutions along a line."""
