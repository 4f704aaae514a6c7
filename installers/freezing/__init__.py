"""Builds the self-contained app. docs/installing.md describes the result."""
