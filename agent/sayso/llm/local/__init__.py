"""The default model, in this process: it picks among tools and values by their odds, and heads judge each pick."""
