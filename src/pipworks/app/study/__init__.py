"""Looking at any position, stored or not: the analysis board, the coach and the lessons."""
