"""The figure set: problems whose values stand only in their figures."""
