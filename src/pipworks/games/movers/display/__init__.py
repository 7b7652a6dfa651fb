"""How Movers & Builders is drawn, told and set up by hand."""
