"""Players: who they are, their devices and their data, and what is done about abuse."""
