"""Measurements of speed, memory and accuracy. Each module runs as `python -m benchmark.NAME`."""

import os

# As the program does before it loads NumPy, so that what is timed is what a user runs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
