-- `position` is that of the problem in hand. A quiz is over once it has reached `size`.
CREATE TABLE quizzes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    seed INTEGER NOT NULL,
    started_at REAL NOT NULL,
    size INTEGER NOT NULL,
    position INTEGER NOT NULL DEFAULT 0
);

-- `statement` is the problem as it was put to the pupil. `hints` counts those given.
CREATE TABLE quiz_items (
    quiz_id INTEGER NOT NULL REFERENCES quizzes,
    position INTEGER NOT NULL,
    problem_id INTEGER REFERENCES problems ON DELETE SET NULL,
    statement TEXT NOT NULL,
    hints INTEGER NOT NULL DEFAULT 0,
    helped_at REAL,
    PRIMARY KEY (quiz_id, position)
) WITHOUT ROWID;
CREATE INDEX quiz_items_problem ON quiz_items (problem_id);

-- `attempt` is a copy of the Attempt as JSON, so that a result outlives its problem.
CREATE TABLE quiz_attempts (
    attempt_id INTEGER PRIMARY KEY,
    quiz_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    FOREIGN KEY (quiz_id, position) REFERENCES quiz_items
);
CREATE INDEX quiz_attempts_item ON quiz_attempts (quiz_id, position);

CREATE TRIGGER quiz_attempts_keep_overrides AFTER INSERT ON overrides BEGIN
    UPDATE quiz_attempts
    SET attempt = json_insert(attempt, '$.overrides[#]', json_object(
        'award', NEW.award, 'points', NEW.points, 'note', NEW.note,
        'made_at', json(printf('%!.17g', NEW.made_at)) -- JSON would else keep only 15 digits.
    ))
    WHERE attempt_id = NEW.attempt_id;
END;

-- It follows from the attempts. `card` is an FSRS card as JSON, and `share` the marks of the last review, from 0 to 1.
CREATE TABLE memories (
    problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
    card TEXT NOT NULL,
    share REAL NOT NULL
);

-- The problems whose memory and due date are yet to follow a new attempt or override, wherever that was made.
CREATE TABLE unscheduled (problem_id INTEGER PRIMARY KEY REFERENCES problems ON DELETE CASCADE);

CREATE TRIGGER attempts_unschedule AFTER INSERT ON attempts BEGIN
    INSERT OR IGNORE INTO unscheduled VALUES (NEW.problem_id);
END;

CREATE TRIGGER overrides_unschedule AFTER INSERT ON overrides BEGIN
    INSERT OR IGNORE INTO unscheduled SELECT problem_id FROM attempts WHERE id = NEW.attempt_id;
END;
