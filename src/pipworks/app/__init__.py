"""All that a page can ask for, a folder a feature. The server and the static site both run it."""
