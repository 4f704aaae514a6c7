"""The problems that the empty window offers."""

import json
from typing import NamedTuple

from chalkproof.gui.capture.sources import Arrival, from_files, from_text
from chalkproof.system.folders import resource
from chalkproof.system.language import Words


class Sample(NamedTuple):
    """`text` is the statement. If there is a `picture` of it, that is what gets read."""

    topic: Words
    text: str
    picture: str

    def load(self) -> Arrival:
        arrival = from_files([resource("samples", self.picture)]) if self.picture else from_text(self.text)
        return arrival._replace(kept=True, files=())


def samples() -> list[Sample]:
    entries = json.loads(resource("samples", "samples.json").read_bytes())
    return [Sample(Words(**entry["topic"]), entry["text"], entry.get("picture", "")) for entry in entries]
