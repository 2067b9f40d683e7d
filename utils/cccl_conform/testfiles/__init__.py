"""Reads test files, and writes the translation units that hold them."""
