"""The grammar of plane geometry: objects, relations and goals, in any order."""
