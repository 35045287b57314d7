"""The grid, the printed tiles, and laying them out as a map."""
