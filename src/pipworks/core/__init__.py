"""What any game is. Nothing here knows a particular one."""
