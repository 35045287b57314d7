"""Delphi in words: the log, prompts, refusals, the reference and the lesson."""
