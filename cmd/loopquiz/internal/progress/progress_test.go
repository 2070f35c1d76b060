package progress

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
)

var noon = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)

func open(t testing.TB, path, pack string) *Store {
	store := Open(path, pack)
	t.Cleanup(store.Close)
	return store
}

// The name has characters that mean something in SQLite's addresses.
func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "进度 #1 50%", "progress.db") }

func attempt(exercise string, outcome Outcome, held ...misconception.ID) Attempt {
	return Attempt{
		Time: noon, Exercise: exercise, Model: model.Node, Answer: "a b", Outcome: outcome, Held: held,
		Move: Move{Card: &Card{Exercise: exercise, Topic: "timers", Level: 1}, Outcome: outcome, Held: held},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func record(t testing.TB, store *Store, attempts ...Attempt) {
	t.Helper()
	for _, a := range attempts {
		if err := store.Record(a); err != nil {
			t.Fatal(err)
		}
	}
}

func execute(t testing.TB, store *Store, statement string) {
	t.Helper()
	if err := store.file.write(func(tx *sql.Tx) error { _, err := tx.Exec(statement); return err }); err != nil {
		t.Fatal(err)
	}
}

func addAttempts(t testing.TB, store *Store, count string) {
	execute(t, store, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < `+count+`)
		INSERT INTO attempts SELECT i, '', 'one', 'node', 'start end promise timer', 'right', 1, '' FROM n`)
}

func TestSchedule(t *testing.T) {
	type step struct {
		day     int
		outcome Outcome
	}
	for name, c := range map[string]struct {
		steps  []step
		dueDay int
		solved bool
	}{
		"right at first sight":                  {[]step{{0, Right}}, 3, true},
		"rests grow":                            {[]step{{0, Right}, {3, Right}, {10, Right}}, 26, true},
		"an early answer proves nothing":        {[]step{{0, Right}, {1, Right}}, 3, true},
		"wrong is due at once":                  {[]step{{0, Wrong}}, 0, false},
		"a lapse starts over":                   {[]step{{0, Right}, {3, Right}, {10, Wrong}, {10, Right}}, 11, true},
		"copying the answer is not a review":    {[]step{{0, Wrong}, {0, Repeated}}, 0, true},
		"a hint brings it back tomorrow":        {[]step{{0, Hinted}}, 1, true},
		"a rare order is solved but comes back": {[]step{{0, Rare}}, 0, true},
		"skipping a review leaves it due":       {[]step{{0, Right}, {5, Skipped}}, 3, true},
	} {
		var card Card
		for _, s := range c.steps {
			card = card.after(s.outcome, nil, noon.AddDate(0, 0, s.day))
		}
		if !card.Due.Equal(noon.AddDate(0, 0, c.dueDay)) || card.Solved != c.solved {
			t.Errorf("%s: %+v", name, card)
		}
	}
}

func TestPacksAreKeptApart(t *testing.T) {
	path := newPath(t)
	record(t, open(t, path, ""), attempt("one", Right))
	record(t, open(t, path, "/week3"), attempt("one", Wrong, misconception.OneQueue), attempt("two", Wrong, misconception.OneQueue, misconception.SyncThen))

	if cards := must(open(t, path, "").Cards()); len(cards) != 1 || !cards[0].Solved {
		t.Errorf("the built-in bank has %+v", cards)
	}
	totals := must(open(t, path, "/week3").Totals())
	if want := []Tally{{misconception.OneQueue, 2}, {misconception.SyncThen, 1}}; totals.Attempts != 2 || totals.Right != 0 || !slices.Equal(commonestFirst(totals.Mistakes), want) {
		t.Errorf("the pack has %+v", totals)
	}
}

func TestReadingMakesNoFile(t *testing.T) {
	path := newPath(t)
	if cards := must(open(t, path, "").Cards()); len(cards) != 0 {
		t.Errorf("got %+v", cards)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("the file was made")
	}
}

// storedFile copies a file that the first release wrote: one right answer, and one wrong for source-order.
func storedFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "progress.db")
	if err := os.WriteFile(path, must(os.ReadFile("testdata/format1.db")), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAStoredFileIsMigrated(t *testing.T) {
	store := open(t, storedFile(t), "")
	cards, held := ByExercise(must(store.Cards())), []misconception.ID{misconception.SourceOrder}
	if !cards["first-timeout"].Solved || !slices.Equal(cards["zero-delay"].Held, held) {
		t.Errorf("got %+v", cards)
	}
	if book := must(store.Mistakes()); len(book) != 1 || book[0].Exercise != "zero-delay" || book[0].Answer == "" || !slices.Equal(book[0].Held, held) {
		t.Errorf("the mistake book has %+v", book)
	}
	if format := must(store.file.format(store.file.db.QueryRow)); format != len(migrations) {
		t.Errorf("the format is %d", format)
	}
	record(t, store, attempt("one", Right))
	if totals := must(store.Totals()); totals.Attempts != 3 || totals.Right != 2 {
		t.Errorf("got %+v", totals)
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	path := storedFile(t)
	before := must(os.ReadFile(path))
	store := open(t, path, "")
	store.file.migrations = append(slices.Clone(migrations), `DELETE FROM attempts`, `DROP TABLE missing`)
	if _, err := store.Mistakes(); err == nil || !bytes.Equal(before, must(os.ReadFile(path))) {
		t.Errorf("error %v, or the file changed", err)
	}
}

func TestUnusableFilesAreLeftUntouched(t *testing.T) {
	made := func(statement string) []byte {
		path := newPath(t)
		store := open(t, path, "")
		addAttempts(t, store, "2000")
		execute(t, store, statement)
		return must(os.ReadFile(path))
	}
	sound := made(`SELECT 1`)
	holed := slices.Clone(sound)
	clear(holed[len(holed)/2 : len(holed)/2+8192])
	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"text":              {[]byte("my notes\n"), "is damaged"},
		"cut short":         {sound[:len(sound)/2], "is damaged"},
		"a hole deep in it": {holed, "is damaged"},
		"another program's": {made(`PRAGMA application_id = 7`), "not a progress file"},
		"newer":             {made(`PRAGMA user_version = 99`), "a newer loopquiz"},
	} {
		path := filepath.Join(t.TempDir(), "progress.db")
		if err := os.WriteFile(path, c.content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, readErr := open(t, path, "").Totals()
		for _, err := range []error{readErr, open(t, path, "").Record(attempt("one", Right))} {
			if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if !bytes.Equal(c.content, must(os.ReadFile(path))) || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

func BenchmarkStartWith100000Attempts(b *testing.B) {
	path := newPath(b)
	store := open(b, path, "")
	addAttempts(b, store, "100000")
	execute(b, store, `INSERT INTO cards SELECT '', time, 'timers', 1, 'node', 1, 'right', 2, time, '' FROM attempts LIMIT 250`)
	for b.Loop() {
		store := Open(path, "")
		must(store.Cards())
		store.Close()
	}
}
