-- Where each repository's sync stands. Times are epoch seconds.
CREATE TABLE sync_state (
    repo_id      BIGINT PRIMARY KEY REFERENCES repo (id) ON DELETE CASCADE,
    remote_id    BIGINT NOT NULL,
    checked_at   BIGINT NOT NULL,
    watermark    BIGINT,
    profile_etag TEXT NOT NULL,
    changes_etag TEXT NOT NULL,
    history      INTEGER NOT NULL,
    owner_cap    INTEGER,
    unconfirmed  TEXT NOT NULL
);

-- The lists that are still to be read, and where to go on in each.
CREATE TABLE sync_walk (
    repo_id BIGINT NOT NULL REFERENCES repo (id) ON DELETE CASCADE,
    place   INTEGER NOT NULL,
    part    TEXT NOT NULL,
    since   BIGINT NOT NULL,
    resume  TEXT NOT NULL,
    PRIMARY KEY (repo_id, place)
);

-- What holds for a whole server: rate-limit pauses and cached lists of repositories. Never a token.
CREATE TABLE sync_note (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
