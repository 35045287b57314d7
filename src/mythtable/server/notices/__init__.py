"""Telling people of their games while they are away: by push, by mail and in a chat channel."""
