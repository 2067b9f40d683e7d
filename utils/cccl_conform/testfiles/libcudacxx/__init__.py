"""libcu++'s own lit tests: their trees, their directives, and the units in which they are built."""
