"""Shows that a mutant means what the original does."""
