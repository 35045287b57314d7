"""The games behind the standard interfaces for learning and search."""
