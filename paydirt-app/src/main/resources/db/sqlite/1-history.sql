-- What happened in repositories, and when. Times are epoch seconds. A list is text with a line feed after each item.

CREATE TABLE repo (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    name      TEXT NOT NULL UNIQUE,
    revision  BIGINT NOT NULL DEFAULT 0,
    synced_at BIGINT,
    latest_at BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE repo_alias (
    name    TEXT PRIMARY KEY,
    repo_id BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE
);

CREATE TABLE repo_facts (
    repo_id BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE,
    at      BIGINT NOT NULL,
    facts   TEXT NOT NULL,
    PRIMARY KEY (repo_id, at)
);

-- A null is a field that no record of that moment stated.
CREATE TABLE snapshot (
    repo_id       BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    at            BIGINT NOT NULL,
    is_pull       INTEGER NOT NULL,
    updated_at    BIGINT,
    created_at    BIGINT,
    closed_at     BIGINT,
    merged_at     BIGINT,
    state         TEXT,
    author        TEXT,
    author_role   TEXT,
    title         TEXT,
    labels        TEXT,
    assignees     TEXT,
    locked        INTEGER,
    comment_count INTEGER,
    upvotes       INTEGER,
    open_blockers INTEGER,
    sub_issues    INTEGER,
    type          TEXT,
    links         TEXT,
    body          TEXT,
    PRIMARY KEY (repo_id, number, at)
);

CREATE TABLE comment (
    repo_id     BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    id          BIGINT NOT NULL,
    updated_at  BIGINT NOT NULL,
    created_at  BIGINT NOT NULL,
    author      TEXT NOT NULL,
    author_role TEXT NOT NULL,
    body        TEXT NOT NULL,
    PRIMARY KEY (repo_id, number, id, updated_at)
);

CREATE TABLE event (
    repo_id    BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    at         BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    value      TEXT NOT NULL,
    previous   TEXT NOT NULL,
    actor      TEXT NOT NULL,
    actor_role TEXT NOT NULL,
    PRIMARY KEY (repo_id, number, at, kind, value)
) WITHOUT ROWID;

-- A cache of the analysis of each issue and pull request. A row of another version is made again from the tables above.
CREATE TABLE digest (
    repo_id BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    is_pull INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    packed  BLOB NOT NULL,
    PRIMARY KEY (repo_id, number)
) WITHOUT ROWID;
