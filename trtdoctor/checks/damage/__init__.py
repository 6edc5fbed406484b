"""Checks of files that were given as models and cannot be read."""
