"""The library in the window: the way to it, and its page."""
