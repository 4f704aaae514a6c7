"""What force, circuit and ray diagrams share: a model that is fitted to the givens, and then drawn."""
