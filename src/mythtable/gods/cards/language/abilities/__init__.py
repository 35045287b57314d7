"""Headings, and how sentences become finished paragraphs."""
