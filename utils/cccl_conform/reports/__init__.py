"""Shows a verdict: on the terminal, and in the files that `outputs` writes."""
