"""The English and Chinese wordings, by topic. meanings.py says what their phrases mean."""
