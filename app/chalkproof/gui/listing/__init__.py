"""A list of problems that reads and typesets only those in sight."""
