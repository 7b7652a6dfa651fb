"""On Pyodide these take the place of their namesakes in `core/compiled`, which need Numba."""
