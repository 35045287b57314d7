"""Tables, their storage, and the routes to them. It knows no rule."""
