"""Measures what a verdict costs. See docs/reference/figures.md."""
