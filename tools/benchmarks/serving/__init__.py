"""The server under load, on loopback. Every run is bounded in time."""
