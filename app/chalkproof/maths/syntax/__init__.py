"""The parts of the parser. Use it through maths/parser.py."""
