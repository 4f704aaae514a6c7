"""Models from first principles, which know nothing of the table of laws."""
