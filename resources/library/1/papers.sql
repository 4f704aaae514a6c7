-- `fingerprint` stands for its files, so that the same paper is known again. `typed` is the original of a paper of text.
CREATE TABLE papers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL UNIQUE,
    typed TEXT REFERENCES files,
    preferences TEXT NOT NULL,
    is_split INTEGER NOT NULL DEFAULT 0,
    opened_at REAL NOT NULL
);

-- `transcript` is null until the page is read. `tries` counts the readings that began and never ended.
CREATE TABLE paper_pages (
    paper_id INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    position INTEGER NOT NULL,
    file TEXT NOT NULL REFERENCES files,
    name TEXT NOT NULL,
    page INTEGER NOT NULL,
    quarter_turns INTEGER NOT NULL DEFAULT 0,
    transcript TEXT,
    failure TEXT,
    tries INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (paper_id, position)
);
CREATE INDEX paper_pages_file ON paper_pages (file);

-- An excerpt never changes. One that an edit replaced has no position, and keeps its problem for Undo.
-- It is in the queue while it has a position and no problem.
CREATE TABLE excerpts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    paper_id INTEGER NOT NULL REFERENCES papers ON DELETE CASCADE,
    position INTEGER,
    excerpt TEXT NOT NULL,
    problem_id INTEGER REFERENCES problems ON DELETE CASCADE,
    tries INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX excerpts_queue ON excerpts (paper_id, position) WHERE problem_id IS NULL AND position IS NOT NULL;
CREATE INDEX excerpts_paper ON excerpts (paper_id, position);
CREATE INDEX excerpts_problem ON excerpts (problem_id);
