"""What people have beyond one table: a profile, its devices and its games.

A device without a seat's token gets a substitute, which works only with its cookie. Signing out replaces the profile's
tokens, which closes their sockets in every process.
"""
