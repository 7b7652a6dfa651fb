"""The readable rules of In-Hue-Ence, which are the authority."""
