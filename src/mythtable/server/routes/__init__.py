"""HTTP and WebSocket, as docs/routes.md describes them. Nothing here decides anything about a table."""
