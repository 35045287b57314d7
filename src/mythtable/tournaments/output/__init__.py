"""A tournament as a page, as tables for a terminal and as CSV."""
