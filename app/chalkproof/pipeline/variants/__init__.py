"""The same problem with new numbers. docs/guide/variants.md describes how they are chosen."""
