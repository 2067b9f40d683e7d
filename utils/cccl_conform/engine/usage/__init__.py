"""Builds a test as users build a header: linked twice, with warnings on, under macros, in other orders."""
