"""How well pictures are read, by the built-in engine or a model profile: `python -m benchmark.reading`."""
