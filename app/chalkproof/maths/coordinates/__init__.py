"""What points, vectors, curves, matrices and complex numbers mean in real coordinates."""
