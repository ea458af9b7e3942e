"""A template's calls of `plot`, lowered to the few marks that every output draws."""
