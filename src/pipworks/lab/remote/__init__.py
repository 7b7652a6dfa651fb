"""A bot at a server's table. It runs here, and the server sees only its moves."""
