"""The Oracle of Delphi."""
