"""Reads PTX, and checks it against what a test says that it emits."""
