"""The command line's syntax. It imports nothing heavy, since the window starts through it too."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

_COMMANDS = {
    "solve": "solve problems with no window and print their sheets",
    "op": "answer JSON requests, one a line, on standard input and output",
    "doctor": "say what works on this machine and how to mend what does not",
}


def parse_arguments(words: Sequence[str]) -> Namespace:
    """`command` is None when the window should open."""
    command = words[0] if words and words[0] in _COMMANDS else None
    if command is None:
        return _window_parser().parse_args(words, Namespace(command=None))
    parser = ArgumentParser(prog=f"chalkproof {command}", description=_COMMANDS[command].capitalize() + ".")
    if command == "solve":
        _add_solve_options(parser)
    arguments = parser.parse_intermixed_args(words[1:], Namespace(command=command))
    if command == "solve" and not arguments.files and arguments.text is None:
        parser.error("give a FILE or --text")
    return arguments


def _window_parser() -> ArgumentParser:
    commands = "\n".join(f"  chalkproof {name:8}{summary}" for name, summary in _COMMANDS.items())
    parser = ArgumentParser(
        prog="chalkproof",
        description="Open the window, and solve the files given.",
        epilog=f"commands:\n{commands}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a picture, a PDF or a problem file")
    return parser


def _add_solve_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", type=Path, metavar="FILE", help="a picture, a PDF or a problem file")
    add("--text", help="a problem, typed")
    add("--json", action="store_true", help="print one JSON result a line in place of Markdown")
    add("--out", type=Path, metavar="DIR", help="also write each sheet's files into this folder")
    add("--format", metavar="LIST", help="which files: any of pdf, docx, md, svg, png, tikz (default: md,svg,png)")
    add("--layout", choices=("pupil", "key", "solutions", "notebook"), help="what a sheet holds (default: solutions)")
    add("--paper", choices=("a4", "letter"), type=str.lower, default="a4", help="for PDF and DOCX (default: a4)")
    add("--sheet", metavar="TITLE", help="put all the problems on one sheet, which has this title and name")
    add("--no-scans", action="store_true", help="cut no figure from a scan, on which an answer may be written")
    add("--dpi", type=int, metavar="N", help="the resolution of a PNG (default: 192)")
    add("--overwrite", action="store_true", help="replace files in DIR; otherwise new ones get a free name")
    add("--engine", metavar="NAME", help="builtin, or a model profile (default: the one in the settings)")
    add("--mode", choices=("exam", "concise", "teaching"), help="how the steps are written (default: exam)")
    add("--quality", choices=("fast", "balanced", "high"), help="a model's rounds of revision (default: balanced)")
    add("--lang", choices=("en", "zh"), help="the language of the steps (default: the problem's)")
