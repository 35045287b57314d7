"""A bot at a table on somebody else's server, as `mythtable join` seats it. It uses only the routes."""
