"""The libraries that Chalkproof stands on, and their licences, as their own packages state them."""

import re
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_LONGEST_NAME = 70


class Credit(NamedTuple):
    name: str
    version: str
    licence: str

    def full_text(self) -> str:
        """Its licence files, or the licence's name where it ships none."""
        files = distribution(self.name).files or ()
        wanted = (file for file in files if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file)))
        paths = (Path(str(file.locate())) for file in wanted)
        texts = [path.read_text("utf-8", "replace") for path in paths if path.is_file()]
        return "\n\n".join(texts) or self.licence


def credits_of(name: str) -> list[Credit]:
    """The package first, and then by name all that it needs and that is installed."""
    found: dict[str, Credit] = {}
    waiting = [name]
    while waiting:
        with suppress(PackageNotFoundError):
            package = distribution(waiting.pop())
            if package.name not in found:
                found[package.name] = Credit(package.name, package.version, _licence_of(package))
                waiting += [re.split(r"[^\w.-]", each)[0] for each in package.requires or () if "extra ==" not in each]
    return sorted(found.values(), key=lambda credit: (credit.name != name, credit.name.lower()))


def _licence_of(package: Distribution) -> str:
    """Packages state it in one of three ways, and some put its whole text in the second."""
    fields = package.metadata
    stated = (*fields.get_all("License-Expression", []), *fields.get_all("License", []))
    classes = (each.split(" :: ")[-1] for each in fields.get_all("Classifier", []) if each.startswith("License ::"))
    return next((each for each in stated if len(each) <= _LONGEST_NAME and "\n" not in each), ", ".join(classes))
