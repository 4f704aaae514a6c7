"""Handing problems out: the export dialog, its preview, printing and the clipboard."""
