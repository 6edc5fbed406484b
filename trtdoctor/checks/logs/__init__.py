"""Checks on the shape of a log as a whole, which no pattern can state."""
