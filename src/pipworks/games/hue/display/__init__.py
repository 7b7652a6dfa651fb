"""How In-Hue-Ence is drawn, told and set up by hand."""
