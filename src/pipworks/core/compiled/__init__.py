"""What the compiled kernels share. Importing any module here loads Numba, so do it late."""
