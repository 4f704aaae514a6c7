"""What a list shows of problems, and what is done to several at once: tagging, deleting and bringing back."""

import json
import time
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.library.database import Library
from chalkproof.library.files import drop_unused_files
from chalkproof.library.indexing import index_tags
from chalkproof.spec import Verdict
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words

LONGEST_TAG = 40
_CHOSEN = "IN (SELECT value FROM json_each(?))"


class Entry(NamedTuple):
    id: int
    revision: str
    statement: str
    """Prose; empty for a picture that has not been read."""
    topic: str
    verdict: Verdict
    """As last checked."""
    source: str
    page: int
    added_at: float
    due_at: float | None
    tags: tuple[str, ...] = ()


def entries(library: Library, ids: Sequence[int]) -> list[Entry]:
    """In the order of `ids`, without any that are gone."""
    columns = "id, revision, statement, topic, verdict, source, page, added_at, due_at"
    tags = "(SELECT json_group_array(tag) FROM tags WHERE tags.problem_id = id)"
    listing = f"SELECT {tags}, {columns} FROM problems JOIN works ON works.problem_id = id WHERE id {_CHOSEN}"
    with library.reading() as connection:
        rows = connection.execute(listing, (json.dumps(list(ids)),)).fetchall()
    found = {row[0]: Entry(*row)._replace(tags=tuple(sorted(json.loads(tags)))) for tags, *row in rows}
    return [found[problem_id] for problem_id in ids if problem_id in found]


def all_tags(library: Library) -> list[str]:
    with library.reading() as connection:
        return [tag for (tag,) in connection.execute("SELECT DISTINCT tag FROM tags ORDER BY tag")]


def tags_of(library: Library, ids: Sequence[int]) -> list[str]:
    """Those that any of the problems has."""
    listing = f"SELECT DISTINCT tag FROM tags WHERE problem_id {_CHOSEN} ORDER BY tag"
    with library.reading() as connection:
        return [tag for (tag,) in connection.execute(listing, (json.dumps(list(ids)),))]


def add_tag(library: Library, ids: Sequence[int], typed: str) -> list[int]:
    """The problems that did not have it before."""
    adding = f"INSERT OR IGNORE INTO tags SELECT id, ? FROM problems WHERE id {_CHOSEN}"
    return _retag(library, adding, _tag_from(typed), ids)


def remove_tag(library: Library, ids: Sequence[int], typed: str) -> list[int]:
    """The problems that had it."""
    return _retag(library, f"DELETE FROM tags WHERE tag = ? AND problem_id {_CHOSEN}", _tag_from(typed), ids)


def delete(library: Library, ids: Sequence[int]) -> list[int]:
    """They leave every list and search, and keep all that is recorded about them. Returns those that it changed."""
    return _set_deleted(library, ids, time.time())


def undelete(library: Library, ids: Sequence[int]) -> list[int]:
    return _set_deleted(library, ids, None)


def delete_for_good(library: Library, ids: Sequence[int]) -> None:
    """Only problems that are already deleted go, and with them the files that nothing else uses."""
    with library.writing() as connection:
        removing = f"DELETE FROM problems WHERE deleted_at IS NOT NULL AND id {_CHOSEN}"
        connection.execute(removing, (json.dumps(list(ids)),))
        drop_unused_files(library)


def set_due(library: Library, problem_id: int, due_at: float | None) -> None:
    with library.writing() as connection:
        connection.execute("UPDATE problems SET due_at = ? WHERE id = ?", (due_at, problem_id))


def _set_deleted(library: Library, ids: Sequence[int], deleted_at: float | None) -> list[int]:
    change = f"UPDATE problems SET deleted_at = ? WHERE (deleted_at IS NULL) = ? AND id {_CHOSEN} RETURNING id"
    with library.writing() as connection:
        rows = connection.execute(change, (deleted_at, deleted_at is not None, json.dumps(list(ids))))
        return sorted(problem_id for (problem_id,) in rows)


def _retag(library: Library, change: str, tag: str, ids: Sequence[int]) -> list[int]:
    with library.writing() as connection:
        rows = connection.execute(f"{change} RETURNING problem_id", (tag, json.dumps(list(ids))))
        changed = sorted(problem_id for (problem_id,) in rows)
        for problem_id in changed:
            index_tags(connection, problem_id)
    return changed


def _tag_from(typed: str) -> str:
    tag = " ".join(unicodedata.normalize("NFC", typed).split())
    if not (0 < len(tag) <= LONGEST_TAG and tag.isprintable()):
        words = Words(
            f"A tag has 1 to {LONGEST_TAG} printable characters.", f"标签应为 1 至 {LONGEST_TAG} 个可见字符。"
        )
        raise InputError("bad_tag", words)
    return tag
