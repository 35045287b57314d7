"""The routes that serve the workshop's page. They are internal."""
