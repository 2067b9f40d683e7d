"""Measures what a verdict costs. See docs/performance.md."""
