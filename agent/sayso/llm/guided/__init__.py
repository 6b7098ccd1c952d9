"""Tool calling for a small embedded model: code decides what it can, and the model is asked only what is left."""
