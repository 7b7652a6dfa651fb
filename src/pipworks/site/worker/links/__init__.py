"""Games between two browsers, whose players send each other links."""
