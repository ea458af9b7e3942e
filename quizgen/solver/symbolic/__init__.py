"""Values that hold variables: their arithmetic, domains, samples and roots, and the way to SymPy."""
