"""What the window says about itself: its keys, its licences and its own faults."""
