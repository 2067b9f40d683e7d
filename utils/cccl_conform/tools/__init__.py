"""What maintains and measures the suite. Nothing here takes part in a verdict."""
