"""Measures the suite's power with single edits to a copy of an implementation. See docs/contributing/mutation.md."""
