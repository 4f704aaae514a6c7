"""Papers: their pages, how they are cut into problems, and the queue that works through them."""
