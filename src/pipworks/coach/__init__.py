"""What teaches by the engine: hints and reviews. It keeps no state, and touches no file."""
