"""The results of a command: the data model, the verdicts, the baseline and the snapshot."""
