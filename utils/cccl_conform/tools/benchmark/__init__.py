"""Measures what a verdict costs. See docs/contributing/benchmark.md."""
