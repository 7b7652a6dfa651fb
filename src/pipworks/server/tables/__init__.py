"""Playing at a table: its routes and sockets, what players may do, and lists of games."""
