"""From outcomes to one answer: on a run, an upgrade or a matrix."""
