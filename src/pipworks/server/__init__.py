"""The web server: routes on a table service on a database."""
