"""What is judged: its layout, its release, what it offers, and what is known to be wrong with it."""
