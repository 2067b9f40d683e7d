"""The data that passes between the layers: settings, targets, outcomes and results."""
