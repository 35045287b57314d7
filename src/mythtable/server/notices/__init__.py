"""Telling people of their games while they are away: by push, by mail and in a chat channel.

A page that is in view keeps postponing its notices.
"""
