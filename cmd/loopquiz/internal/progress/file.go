package progress

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/driver"

	"loopquiz/internal/i18n"
)

// applicationID marks the file as ours: "loop" in ASCII.
const applicationID = 0x6c6f6f70

// migrations[n] turns a file of format n into one of format n+1. Add to the list; never change a step.
var migrations = []string{`
	CREATE TABLE attempts (
		time     INTEGER NOT NULL, -- Unix seconds
		pack     TEXT    NOT NULL, -- '' for the built-in bank
		exercise TEXT    NOT NULL,
		model    TEXT    NOT NULL,
		answer   TEXT    NOT NULL,
		outcome  TEXT    NOT NULL,
		score    REAL    NOT NULL,
		held     TEXT    NOT NULL  -- ids of misconceptions, with spaces between
	) STRICT;
	CREATE INDEX attempts_by_outcome ON attempts (pack, outcome, held);

	-- All that a quiz reads at start-up, so that it never has to go through the attempts.
	CREATE TABLE cards (
		pack     TEXT    NOT NULL,
		exercise TEXT    NOT NULL,
		topic    TEXT    NOT NULL,
		level    INTEGER NOT NULL,
		model    TEXT    NOT NULL,
		solved   INTEGER NOT NULL,
		last     TEXT    NOT NULL,
		streak   INTEGER NOT NULL,
		due      INTEGER,
		held     TEXT    NOT NULL,
		PRIMARY KEY (pack, exercise)
	) STRICT, WITHOUT ROWID;
`, `
	-- The programs of cards that are not in the bank.
	CREATE TABLE programs (
		exercise TEXT PRIMARY KEY,
		name     TEXT NOT NULL,
		source   TEXT NOT NULL
	) STRICT;

	CREATE TABLE mistakes (
		pack     TEXT    NOT NULL,
		exercise TEXT    NOT NULL,
		time     INTEGER NOT NULL,
		name     TEXT    NOT NULL,
		source   TEXT    NOT NULL, -- the program as it was asked; '' for the bank's own
		model    TEXT    NOT NULL,
		answer   TEXT    NOT NULL,
		held     TEXT    NOT NULL,
		PRIMARY KEY (pack, exercise)
	) STRICT;
	INSERT OR REPLACE INTO mistakes
		SELECT pack, exercise, time, '', '', attempts.model, answer, attempts.held
		FROM attempts JOIN cards USING (pack, exercise)
		WHERE attempts.rowid IN (SELECT max(rowid) FROM attempts WHERE outcome != 'typo' GROUP BY pack, exercise, model)
			AND outcome = 'wrong' AND last = 'wrong';

	CREATE TABLE tracks (pack TEXT PRIMARY KEY, track TEXT NOT NULL) STRICT;
`}

// DefaultPath is the progress file in the user's standard data folder.
func DefaultPath() string { return filepath.Join(xdg.DataHome, "loopquiz", "progress.db") }

// file is the SQLite database. It is made by the first write, and never written to unless it is sound.
type file struct {
	path       string
	migrations []string
	db         *sql.DB
	sound      bool
}

var (
	errForeign = errors.New("not a progress file")
	errNewer   = errors.New("newer format")
)

func (f *file) connect() (err error) {
	if f.db != nil {
		return nil
	}
	// The default rollback journal, unlike WAL, can be read in a read-only folder and works on network drives.
	address := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(f.path), RawQuery: "_txlock=immediate&_pragma=busy_timeout(30000)"}
	f.db, err = driver.Open(address.String())
	return err
}

// read runs a query, unless nothing has been stored yet. It migrates only a file that is older than the format that
// the query needs, so that an old file in a read-only folder can still be read.
func (f *file) read(needs int, query func(*sql.DB) error) error {
	if _, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if err := f.connect(); err != nil {
		return f.explain(err)
	}
	format, err := f.format(f.db.QueryRow)
	if err != nil || format == 0 {
		return f.explain(err)
	}
	if format < needs {
		if err := f.write(func(*sql.Tx) error { return nil }); err != nil {
			return err
		}
	}
	return f.explain(query(f.db))
}

// write makes a change in one transaction, which also brings the file up to the present format.
func (f *file) write(change func(*sql.Tx) error) (err error) {
	defer func() { err = f.explain(err) }()
	if err := errors.Join(os.MkdirAll(filepath.Dir(f.path), 0o700), f.connect()); err != nil {
		return err
	}
	if err := f.inspect(); err != nil {
		return err
	}
	tx, err := f.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to undo after Commit
	if err := f.migrate(tx); err != nil {
		return err
	}
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// inspect reads the whole file once, since damage can lie in pages that start-up does not touch.
func (f *file) inspect() error {
	if f.sound {
		return nil
	}
	var verdict string
	if err := f.db.QueryRow(`PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if f.sound = verdict == "ok"; !f.sound {
		return sqlite3.CORRUPT
	}
	return nil
}

func (f *file) migrate(tx *sql.Tx) error {
	format, err := f.format(tx.QueryRow)
	if err != nil {
		return err
	}
	for ; format < len(f.migrations); format++ {
		stamp := fmt.Sprintf("; PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, format+1)
		if _, err := tx.Exec(f.migrations[format] + stamp); err != nil {
			return err
		}
	}
	return nil
}

// format is 0 for an empty file.
func (f *file) format(queryRow func(string, ...any) *sql.Row) (int, error) {
	var owner, format, tables int
	err := queryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&owner, &format, &tables)
	switch {
	case err != nil:
		return 0, err
	case format > len(f.migrations):
		return 0, errNewer
	case format < 0, owner != applicationID && tables > 0:
		return 0, errForeign
	}
	return format, nil
}

// checkWritable tries the folder, where SQLite keeps its journal, and leaves nothing in it.
func (f *file) checkWritable() error {
	folder := filepath.Dir(f.path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return &fs.PathError{Op: "write", Path: folder, Err: errors.Unwrap(err)}
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// explain says what an error means for the learner.
func (f *file) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNewer):
		return i18n.Errorf("%s was written by a newer loopquiz, and has been left as it is. Update loopquiz to use it", f.path)
	case errors.Is(err, errForeign), errors.Is(err, sqlite3.CORRUPT), errors.Is(err, sqlite3.NOTADB):
		return i18n.Errorf("%s is damaged or is not a progress file, and has been left as it is. Restore a backup, or move it away to start afresh", f.path)
	case errors.Is(err, sqlite3.READONLY), errors.Is(err, fs.ErrPermission):
		return i18n.Errorf("%s: permission denied", f.path)
	case errors.Is(err, sqlite3.FULL):
		return i18n.Errorf("%s: the disk is full", f.path)
	}
	return i18n.Errorf("cannot use %s: %v", f.path, err)
}
