-- The portfolio queue. Times are epoch milliseconds on the database's clock.

-- One row. "turn" only ever rises; it supplies fencing tokens and every order of arrival.
CREATE TABLE portfolio (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    global_cap   INTEGER NOT NULL,
    per_repo_cap INTEGER NOT NULL,
    max_attempts INTEGER NOT NULL,
    backoff      BIGINT NOT NULL,
    turn         BIGINT NOT NULL,
    last_repo_id BIGINT NOT NULL
);
INSERT INTO portfolio VALUES (1, 5, 2, 3, 30000, 0, 0);

-- A repository's place in the rotation. The head columns copy its first ready item, and are null if it has none.
-- "followed" is the repo.revision that the queue has taken in.
CREATE TABLE queue_bucket (
    repo_id      INTEGER PRIMARY KEY REFERENCES repo (id),
    cap          INTEGER,
    followed     BIGINT NOT NULL DEFAULT 0,
    served       BIGINT NOT NULL DEFAULT 0,
    head         INTEGER,
    head_score   DOUBLE PRECISION,
    head_arrival BIGINT
);
CREATE INDEX queue_bucket_ready ON queue_bucket (served, head_score DESC, head_arrival) WHERE head IS NOT NULL;

-- "due_at" is the end of the lease while in progress, and of the back-off while queued.
CREATE TABLE queue_item (
    repo_id      BIGINT NOT NULL REFERENCES queue_bucket (repo_id),
    number       INTEGER NOT NULL,
    arrival      BIGINT NOT NULL,
    score        DOUBLE PRECISION NOT NULL,
    state        TEXT NOT NULL,
    attempts     INTEGER NOT NULL,
    released     BIGINT NOT NULL,
    due_at       BIGINT,
    worker       TEXT,
    token        BIGINT,
    lease        BIGINT,
    pull_repo_id BIGINT,
    pull_number  INTEGER,
    reason       TEXT,
    obstacle     TEXT,
    competitor   TEXT,
    title        TEXT NOT NULL,
    PRIMARY KEY (repo_id, number)
) WITHOUT ROWID;
CREATE INDEX queue_item_ready ON queue_item (repo_id, released, score DESC, arrival) WHERE state = 'queued' AND due_at IS NULL;
CREATE INDEX queue_item_resting ON queue_item (due_at) WHERE state = 'queued' AND due_at IS NOT NULL;
CREATE INDEX queue_item_held ON queue_item (state, due_at) WHERE state = 'in_progress' OR state = 'in_review';

-- Every change of an item, in the order of "id". It outlives a removed item.
CREATE TABLE queue_event (
    id         INTEGER PRIMARY KEY,
    repo_id    BIGINT NOT NULL,
    number     INTEGER NOT NULL,
    at         BIGINT NOT NULL,
    action     TEXT NOT NULL,
    state      TEXT,
    worker     TEXT,
    token      BIGINT,
    request_id TEXT,
    note       TEXT
);
CREATE INDEX queue_event_item ON queue_event (repo_id, number);
CREATE INDEX queue_event_request ON queue_event (request_id) WHERE request_id IS NOT NULL;

-- Open pull requests by anyone, so that a claim can count those of whoever asks. "fixes" is an issue's number, or 0.
CREATE TABLE queue_open_pull (
    repo_id BIGINT NOT NULL REFERENCES queue_bucket (repo_id),
    number  INTEGER NOT NULL,
    author  TEXT NOT NULL,
    fixes   INTEGER NOT NULL,
    PRIMARY KEY (repo_id, number)
) WITHOUT ROWID;
CREATE INDEX queue_open_pull_author ON queue_open_pull (author);
