"""The site: pages for a browser, on the same rules as the terminal. Only serving imports it."""
