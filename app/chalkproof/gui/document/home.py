"""Where one problem is kept: its entry in the library, and perhaps a file."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chalkproof.gui.document.document import Snapshot
    from chalkproof.library.database import Library
    from chalkproof.library.problems import Saved
    from chalkproof.spec import Work


@dataclass(eq=False)
class Home:
    """All the snapshots of a problem share this, so undoing past a save knows of the save.

    The methods that take a library are jobs for the shelf. As those run in turn, each finds `saved` up to date.
    """

    path: Path | None = None
    file_revision: object = None
    """The revision that the file holds."""
    kept_revision: object = None
    """The last that can be had again: from the library, a file or the samples."""
    sent: Snapshot | None = None
    """The last that was handed to the shelf."""
    library: Library | None = None
    saved: Saved | None = None
    saved_work: Work | None = None

    def saved_in(self, library: Library) -> Saved | None:
        return self.saved if library is self.library else None

    def store(self, library: Library, snapshot: Snapshot) -> bool:
        """Whether it had to be saved apart from a version that someone else had saved meanwhile."""
        from chalkproof.library.problems import add_unless_there, save_problem

        work = snapshot.work
        before = None if self.saved_work and _moves_on(self.saved_work, work) else self.saved_in(library)
        saved = save_problem(library, work, before) if before else add_unless_there(library, work)
        self.library, self.saved, self.saved_work, self.kept_revision = library, saved, work, snapshot.revision
        return before is not None and saved.id != before.id

    def withdraw(self, library: Library) -> None:
        from chalkproof.library.catalogue import delete, delete_for_good

        if saved := self.saved_in(library):
            with library.writing():
                delete(library, [saved.id])
                delete_for_good(library, [saved.id])
            self.saved = None

    def other_revision(self, library: Library) -> str | None:
        """The entry's revision, if someone else has changed it."""
        from chalkproof.library.catalogue import entries

        if not (saved := self.saved_in(library)):
            return None
        return next((each.revision for each in entries(library, [saved.id]) if each.revision != saved.revision), None)


def _moves_on(before: Work, after: Work) -> bool:
    """Turning from a solved problem to another page, or to another part of its page, begins a new problem."""
    if before.stale_from or before.status == "failed" or not (before.pictures and after.pictures):
        return False
    old, new = before.pictures[0], after.pictures[0]
    if old.data != new.data or old.quarter_turns != new.quarter_turns:
        return False
    if old.page != new.page:
        return True
    if not (old.crop and new.crop):
        return old.crop is not None
    across, down = (new.crop.left + new.crop.right) / 2, (new.crop.top + new.crop.bottom) / 2
    return not (old.crop.left <= across <= old.crop.right and old.crop.top <= down <= old.crop.bottom)
