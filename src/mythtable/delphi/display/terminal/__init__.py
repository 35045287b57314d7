"""Delphi in a terminal."""
