"""The routes that know their caller by the cookie."""
