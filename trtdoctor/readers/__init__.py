"""One file for each kind of evidence. `files.py` tells the kinds apart."""
