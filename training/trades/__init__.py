"""Made-up trades, each with its tools and its labelled calls."""
