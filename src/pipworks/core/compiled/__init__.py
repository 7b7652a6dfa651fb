"""What the compiled kernels share. Importing any module here loads Numba, so do it late.

The static site has neither Numba nor NumPy, and puts stand-ins in place of the four modules that
import them: `cache`, `jit`, `machine` and `weights`. So Python that a search needs, here or in a
game's engine, reaches both only through those. It handles records as ctypes can too: a field by its
name, one index at a time, and slices of one axis, which take a list or a `bytearray`.
"""
