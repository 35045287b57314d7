"""The tables in memory: their games, their sockets and their bots' turns."""
