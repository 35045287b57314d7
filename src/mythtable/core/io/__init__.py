"""Reading and writing files, JSON, CSV and SVG."""
