"""Calling this checkout's Python on Pyodide, under Node, with the site's engines installed."""
