"""The grammar of maths in symbols."""
