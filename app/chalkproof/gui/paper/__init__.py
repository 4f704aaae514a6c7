"""The Paper page: the pages of a paper with a box round each problem, and the list of those problems."""
