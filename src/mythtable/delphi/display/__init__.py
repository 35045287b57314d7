"""Delphi in pictures: for the terminal, a notebook and the page."""
