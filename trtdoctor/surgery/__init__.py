"""Everything that changes a copy of the model and builds it again: cuts, experiments, repairs and reduction."""
