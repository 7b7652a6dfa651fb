"""The rulebooks and the print-and-play set, on the screen and on paper."""
