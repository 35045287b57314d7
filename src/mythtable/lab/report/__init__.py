"""Reports: a small kit of markup, charts and a page, and the tournament's report that is built from it."""
