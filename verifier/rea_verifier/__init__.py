"""The Python twin of rea's grading: reading, decoding and evaluating, with the standard library alone."""
