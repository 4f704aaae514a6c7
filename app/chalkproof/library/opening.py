"""Opens a library: makes it if there is none, refuses one that is newer or damaged, and migrates one that is older."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from chalkproof.library import failures
from chalkproof.library.copying import back_up, spare_path
from chalkproof.library.database import Library, version_of
from chalkproof.library.schema import APPLICATION_ID, MIGRATIONS, Migration

FILE_NAME = "library.sqlite"
# Checking reads the whole file. In a larger one, damage is found by the first read that meets it.
_ALWAYS_CHECKED_BYTES = 64_000_000


def open_library(folder: Path, migrations: Sequence[Migration] = MIGRATIONS) -> Library:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise failures.read_only(folder) from error
    with ExitStack() as on_failure:
        library = on_failure.enter_context(Library(folder / FILE_NAME))
        version = checked_version(library, len(migrations))
        is_outdated = 0 < version < len(migrations)
        if is_outdated or library.path.stat().st_size <= _ALWAYS_CHECKED_BYTES:
            check_whole(library)
        if is_outdated:
            back_up(library, spare_path(folder, f"before-version-{len(migrations)}"))
        library.version = len(migrations)
        if version < len(migrations):
            migrate(library, migrations)
        on_failure.pop_all()
    return library


def checked_version(library: Library, known: int) -> int:
    """0 for a file with nothing in it yet."""
    with library.reading() as connection:
        version = version_of(connection)
        is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID and version > 0
        is_blank = version == 0 and not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not (is_ours or is_blank):
        raise failures.damaged(library.path)
    if version > known:
        raise failures.newer(library.path, version, known)
    return version


def check_whole(library: Library) -> None:
    with library.reading() as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise failures.damaged(library.path)


def migrate(library: Library, migrations: Sequence[Migration]) -> None:
    with library.writing() as connection:
        # The version is read again under the lock, since another window may have just done the same.
        for migration in migrations[version_of(connection) :]:
            migration(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(migrations)}")
