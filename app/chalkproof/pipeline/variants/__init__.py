"""The same problem with new numbers. docs/variants.md describes how they are chosen."""
