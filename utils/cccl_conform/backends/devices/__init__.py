"""What runs built tests. A device says whether it can run one, and what happened; the engine judges that."""
