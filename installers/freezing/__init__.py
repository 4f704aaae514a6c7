"""Builds the self-contained app. docs/guide/installing.md describes the result."""
