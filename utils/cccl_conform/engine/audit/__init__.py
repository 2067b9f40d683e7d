"""Compiles a user's own code, and finds the known defects that it reaches."""
