"""The code of a backend's process.

It runs in the backend's own interpreter, which may be old and need not have difftest. So it imports only the
standard library, NumPy, the backend's library and, by relative imports, itself.
"""
