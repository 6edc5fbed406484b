"""Checks of the GPU software, whether probed here, read from a snapshot or recovered from a ticket."""
