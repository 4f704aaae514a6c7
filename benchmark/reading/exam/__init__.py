"""The exam set: our own problems, model-written, each read from a picture and taken to its verdict."""
