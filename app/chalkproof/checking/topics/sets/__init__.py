"""Sets, by testing one number after another for membership."""
