-- Pictures and papers, each kept once under the SHA-256 of its bytes.
CREATE TABLE files (
    hash TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

-- What lists and filters need. It is narrow, so that scanning it is quick. Times are seconds since 1970.
CREATE TABLE problems (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    topic TEXT NOT NULL,
    verdict TEXT NOT NULL,
    added_at REAL NOT NULL,
    due_at REAL,
    deleted_at REAL
);
CREATE INDEX problems_deleted ON problems (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX problems_due ON problems (due_at) WHERE due_at IS NOT NULL;

-- `work` is the Work as JSON, without the bytes of its pictures, and `revision` a hash of all of it.
CREATE TABLE works (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    revision TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    statement TEXT NOT NULL,
    source TEXT NOT NULL,
    page INTEGER NOT NULL,
    work TEXT NOT NULL
);
CREATE INDEX works_fingerprint ON works (fingerprint);

CREATE TABLE pictures (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    position INTEGER NOT NULL,
    file TEXT NOT NULL REFERENCES files,
    PRIMARY KEY (problem_id, position)
) WITHOUT ROWID;
CREATE INDEX pictures_file ON pictures (file);

CREATE TABLE tags (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    tag TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (problem_id, tag)
) WITHOUT ROWID;
CREATE INDEX tags_tag ON tags (tag);

-- Each column holds the terms that library/terms.py makes of a text, between spaces. The rowid is the problem's id.
CREATE VIRTUAL TABLE search USING fts5(statement, labels, tags, solution, tokenize = "ascii tokenchars '+-*/^=<>|!%.'");
CREATE TRIGGER search_forgets AFTER DELETE ON problems BEGIN
    DELETE FROM search WHERE rowid = old.id;
END;

-- What each window has open, and what is typed in it and not yet submitted. `owner` is a user on a computer.
CREATE TABLE desks (
    token TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    problem_id INTEGER REFERENCES problems ON DELETE SET NULL,
    place TEXT NOT NULL,
    typed TEXT NOT NULL
);
