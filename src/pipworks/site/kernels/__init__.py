"""The games' kernels as WebAssembly: compiling them, and running them on Pyodide."""
