"""Text to tree, and tree to text or LaTeX: one grammar for authors and students."""
