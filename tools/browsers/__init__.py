"""Playing each game in the browsers that the tests do not use."""
