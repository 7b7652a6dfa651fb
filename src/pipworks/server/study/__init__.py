"""Looking at any position, stored or not: views, hints, reviews and lessons."""
