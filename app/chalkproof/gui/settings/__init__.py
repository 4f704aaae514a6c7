"""The dialogs of the model engine: Settings, and Copy prompt / Paste reply."""
