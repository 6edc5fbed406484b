"""Checks on a plan file."""
