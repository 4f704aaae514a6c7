"""Physics problems, solved by chaining laws."""
