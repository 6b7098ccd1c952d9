"""Audio and call control for each way of reaching the agent. Nothing here knows what is said."""
