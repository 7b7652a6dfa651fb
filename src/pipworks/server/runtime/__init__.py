"""What runs in one server process besides its routes."""
