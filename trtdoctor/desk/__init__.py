"""The support desk: bundles to send, and queues of tickets to sort."""
