"""Talking to a language model: profiles, keys, the two wire protocols, prompts and replies."""
