"""Programs that make files of the project. Each runs as `python -m tools.NAME`."""
