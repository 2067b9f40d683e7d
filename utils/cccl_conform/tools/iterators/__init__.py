"""Writes the tests that all fancy iterators share, and those of their pairs."""
