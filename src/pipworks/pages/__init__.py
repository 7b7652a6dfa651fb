"""Each page as a template and what goes into it. The server and the static site render these."""
