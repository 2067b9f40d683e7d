"""Proves what a PTX function gives for every input."""
