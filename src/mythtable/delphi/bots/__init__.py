"""The computer players of Delphi."""
