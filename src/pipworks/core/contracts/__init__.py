"""What a game supplies, gathered in its `Kit`. These modules load nothing heavy."""
