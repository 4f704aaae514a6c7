"""The parts of the parser and the printer. Use them through maths/parser.py and maths/latex.py."""
