"""What the objects of each topic mean by definition. The solver and the checker share this, as they do the parser."""
