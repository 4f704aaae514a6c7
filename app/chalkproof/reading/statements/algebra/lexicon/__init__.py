"""English and Chinese wordings with their meanings, one module a topic."""
