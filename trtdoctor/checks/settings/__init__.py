"""Checks on the settings of a build."""
