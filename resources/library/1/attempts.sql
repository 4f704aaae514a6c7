-- `rubric` is a Rubric as JSON, and `reading` the key of the reading that it is for.
CREATE TABLE rubrics (
    id INTEGER PRIMARY KEY,
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    reading TEXT NOT NULL,
    rubric TEXT NOT NULL,
    UNIQUE (problem_id, reading)
);

-- `feedback` is a Feedback as JSON. With no `rubric_id` it is in words only.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    rubric_id INTEGER REFERENCES rubrics ON DELETE CASCADE,
    made_at REAL NOT NULL,
    was_helped INTEGER NOT NULL,
    feedback TEXT NOT NULL,
    picture TEXT REFERENCES files
);
CREATE INDEX attempts_problem ON attempts (problem_id);
CREATE INDEX attempts_rubric ON attempts (rubric_id);
CREATE INDEX attempts_picture ON attempts (picture);

CREATE TABLE overrides (
    id INTEGER PRIMARY KEY,
    attempt_id INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
    award INTEGER NOT NULL,
    points INTEGER NOT NULL,
    note TEXT NOT NULL,
    made_at REAL NOT NULL
);
CREATE INDEX overrides_attempt ON overrides (attempt_id);

-- Past results are never rewritten. They go only when their problem is deleted for good.
CREATE TRIGGER rubrics_freeze BEFORE UPDATE ON rubrics
WHEN EXISTS (SELECT 1 FROM attempts WHERE rubric_id = OLD.id)
BEGIN SELECT RAISE(ABORT, 'a rubric that has marked an attempt is frozen'); END;

CREATE TRIGGER attempts_stand BEFORE UPDATE ON attempts
BEGIN SELECT RAISE(ABORT, 'an attempt is never rewritten'); END;

CREATE TRIGGER attempts_stay BEFORE DELETE ON attempts
WHEN EXISTS (SELECT 1 FROM problems WHERE id = OLD.problem_id)
BEGIN SELECT RAISE(ABORT, 'an attempt goes only with its problem'); END;

CREATE TRIGGER overrides_stand BEFORE UPDATE ON overrides
BEGIN SELECT RAISE(ABORT, 'an override is never rewritten'); END;
