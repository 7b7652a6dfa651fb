"""What stands in for the server in the browser. It runs on Pyodide, and keeps nothing itself."""
