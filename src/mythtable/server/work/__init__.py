"""What the server does in other processes: bots' moves, hints, reviews, balance runs and PDFs."""
