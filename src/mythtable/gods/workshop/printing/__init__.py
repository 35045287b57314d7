"""Cards on paper, with the design and the art of the browser's. A test keeps emblems and wording equal."""
