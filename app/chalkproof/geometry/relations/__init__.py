"""What can hold in a figure. Solver, derivation, checks and drawing all ask these classes."""
