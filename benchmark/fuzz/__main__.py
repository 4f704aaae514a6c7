"""Fuzzes one parser. Anything but a ChalkproofError is a fault, and so is an input that takes too long.

Needs atheris. A fault does not end the run: the first input to reach each is kept in FOLDER/faults, and the corpus
in FOLDER/corpus, from which a later run goes on.
"""

import argparse
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import atheris

import chalkproof
from benchmark.fuzz.target import Target
from benchmark.fuzz.trials import Trials

# For each module in `targets`, the code whose coverage guides it. Instrumenting all of it would take minutes.
_GUIDES = {
    "notation": ("maths/syntax", "maths/parser", "maths/latex", "maths/size", "*/notation", "typesetting/converter"),
    "statements": ("reading/statements",),
    "working": ("checking/working", "checking/typed"),
    "files": ("export/problem_file", "export/sheet", "spec", "diagrams/figures", "diagrams/kinds/*/kind"),
    "replies": ("providers",),
}
_LONGEST_INPUT = 30_000


def _modules_outside(patterns: tuple[str, ...]) -> list[str]:
    """Atheris includes only whole packages, but excludes single modules."""
    root = Path(chalkproof.__file__).parent
    inside = {path for pattern in patterns for ending in (".py", "/**/*.py") for path in root.glob(pattern + ending)}
    paths = (path.relative_to(root.parent).with_suffix("") for path in root.rglob("*.py") if path not in inside)
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def _fuzz(target: Target, folder: Path, seconds: int) -> None:
    corpus, dictionary = folder / "corpus", folder / "dictionary"
    if not corpus.exists():
        corpus.mkdir(parents=True)
        for number, seed in enumerate(target.seeds()):
            (corpus / f"seed-{number}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in target.words())
    dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
    options = [f"-dict={dictionary}", f"-max_total_time={seconds}", f"-max_len={_LONGEST_INPUT}", "-seed=1"]
    options += [f"-artifact_prefix={folder}/", "-print_final_stats=1", "-verbosity=0"]
    trials = Trials(target.read, folder / "faults")
    mutator = {"custom_mutator": target.mutate} if target.mutate else {}
    atheris.Setup([sys.argv[0], str(corpus), *options], trials.run, **mutator)
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=_GUIDES)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--folder", type=Path, help="default: a new temporary one")
    arguments = parser.parse_args()
    folder = arguments.folder or Path(tempfile.mkdtemp(prefix="chalkproof-fuzz-"))
    print(f"The corpus and the faults go to {folder}", flush=True)
    with atheris.instrument_imports(include=["chalkproof"], exclude=_modules_outside(_GUIDES[arguments.target])):
        target = import_module(f"benchmark.fuzz.targets.{arguments.target}").TARGET
    _fuzz(target, folder, arguments.seconds)


if __name__ == "__main__":
    main()
