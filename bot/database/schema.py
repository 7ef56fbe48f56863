"""The tables. A database's version is how many of these scripts it has run: add scripts, never edit one."""

MIGRATIONS = [
    """
    -- An update is stored before Telegram is told it arrived. Once answered it keeps only its number,
    -- so that a second delivery is recognised.
    CREATE TABLE inbox (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        update_id INTEGER NOT NULL UNIQUE,
        received REAL NOT NULL,
        payload TEXT
    );

    CREATE TABLE users (id INTEGER PRIMARY KEY, language TEXT, last_seen REAL NOT NULL);
    CREATE INDEX users_by_last_seen ON users (last_seen);

    CREATE TABLE queries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: buttons carry it
        request INTEGER,  -- the inbox row, so that a request finished after a restart is logged once
        batch INTEGER,  -- the first request of the files sent together
        user_id INTEGER,
        chat_id INTEGER,
        first_message INTEGER,  -- a question may reply to any part of a paste or an album
        last_message INTEGER,
        at REAL NOT NULL,
        kind TEXT NOT NULL,
        size INTEGER NOT NULL,
        seconds REAL NOT NULL,
        model TEXT NOT NULL,
        grade INTEGER,
        reason TEXT,
        report TEXT,
        work TEXT,
        vote INTEGER,
        UNIQUE (request)
    );
    CREATE INDEX queries_by_user ON queries (user_id, id) WHERE user_id IS NOT NULL;
    CREATE INDEX queries_by_age ON queries (at) WHERE user_id IS NOT NULL;
    CREATE INDEX queries_with_votes ON queries (grade, vote) WHERE vote IS NOT NULL;

    -- Whatever quotes a user's text.
    CREATE TABLE details (
        query_id INTEGER PRIMARY KEY REFERENCES queries ON DELETE CASCADE,
        expires REAL NOT NULL,
        content_hash TEXT,
        title TEXT,
        scanned_pages TEXT NOT NULL,
        explanation TEXT NOT NULL
    );
    CREATE INDEX details_by_expiry ON details (expires);
    CREATE INDEX details_by_content ON details (content_hash) WHERE content_hash IS NOT NULL;

    -- Running totals by Tashkent day, which name nobody and keep /stats quick.
    CREATE TABLE daily (day TEXT, outcome TEXT, count INTEGER NOT NULL, PRIMARY KEY (day, outcome)) WITHOUT ROWID;
    CREATE TRIGGER count_query AFTER INSERT ON queries BEGIN
        INSERT INTO daily VALUES (date(new.at, 'unixepoch', '+5 hours'), coalesce(new.grade, new.reason), 1)
            ON CONFLICT DO UPDATE SET count = count + 1;
        INSERT INTO users (id, last_seen) SELECT new.user_id, new.at WHERE new.user_id IS NOT NULL
            ON CONFLICT DO UPDATE SET last_seen = max(last_seen, new.at);
    END;
    """,
    """
    UPDATE queries SET report = json_set(
        report, '$.topics', json('[]'), '$.topic_is_sure', json('false'), '$.work', NULL,
        '$.scanned_pages', json((SELECT scanned_pages FROM details WHERE query_id = id))
    ) WHERE report IS NOT NULL;
    ALTER TABLE details DROP COLUMN scanned_pages;
    ALTER TABLE details ADD COLUMN origin TEXT;  -- where Telegram keeps the text: we do not
    ALTER TABLE details ADD COLUMN author_id INTEGER;  -- who wrote it, if not the user who asked
    CREATE INDEX details_by_author ON details (author_id) WHERE author_id IS NOT NULL;

    -- Titles that the catalogue lacks. Each asker sets one of a few bits, which counts them and names nobody.
    CREATE TABLE wanted (hash TEXT PRIMARY KEY, askers INTEGER NOT NULL, title TEXT, at REAL NOT NULL) WITHOUT ROWID;
    CREATE TABLE counts (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
    """,
    """
    CREATE TABLE conversations (
        user_id INTEGER, chat_id INTEGER, at REAL NOT NULL, value TEXT NOT NULL, PRIMARY KEY (user_id, chat_id)
    ) WITHOUT ROWID;
    -- Until now the subject was whatever a user had sent last.
    INSERT INTO conversations
        SELECT user_id, chat_id, max(at), json_object('subject', json_group_array(id), 'texts', json_group_array(id))
        FROM queries WHERE coalesce(report, work) IS NOT NULL AND batch IN (
            SELECT batch FROM (SELECT batch, max(id) FROM queries WHERE user_id IS NOT NULL GROUP BY user_id, chat_id)
        ) AND user_id IS NOT NULL GROUP BY user_id, chat_id;
    """,
]
