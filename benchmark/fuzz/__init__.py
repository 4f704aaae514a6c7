"""Coverage-guided fuzzing of the parsers, with atheris: `python -m benchmark.fuzz TARGET`."""
