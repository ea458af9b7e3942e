"""Questions with controls for their answers, and their look. The site and HTML handouts share them."""
