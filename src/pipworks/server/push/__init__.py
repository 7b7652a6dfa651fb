"""Web Push: telling a player who is elsewhere that a game needs them."""
