"""Loads rules, matches them against a Case, and ranks what they find. It knows nothing about TensorRT."""
