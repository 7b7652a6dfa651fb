"""The readable rules of Movers & Builders, which are the authority."""
