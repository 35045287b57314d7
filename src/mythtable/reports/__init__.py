"""What the reports share: intervals, markup, charts and a page."""
