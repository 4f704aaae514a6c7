"""The words that a physics statement may use, and when. `account/phrases.py` describes the notation."""
