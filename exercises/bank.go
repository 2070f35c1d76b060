package exercises

import (
	"cmp"
	"embed"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"loopquiz/engine"
	"loopquiz/internal/i18n"
	"loopquiz/internal/parallel"
	"loopquiz/internal/suggest"
)

const builtinFolder = "bank"

//go:embed bank
var embedded embed.FS

// Bank is a set of exercises in teaching order: the built-in one, or a teacher's pack.
// It is safe for concurrent use. Callers share the exercises that it returns, and must not change them.
type Bank struct {
	files fs.FS
	dir   string // "" for the built-in bank
	*layout

	parsed sync.Map // YAML documents by their text
	mu     sync.Mutex
	loaded map[*entry]*draft
}

// Topic is a chapter of a bank.
type Topic struct {
	ID     string
	Title  string
	Lesson string // Markdown; may be empty
}

// Builtin returns the bank inside the binary. It reads an exercise only when asked for it.
func Builtin() *Bank { return builtin() }

var builtin = sync.OnceValue(newBuiltin)

func newBuiltin() *Bank {
	// Neither call can fail on a folder that the compiler embedded.
	files, _ := fs.Sub(embedded, builtinFolder)
	layout, _ := scan(files)
	return &Bank{files: files, layout: layout, loaded: map[*entry]*draft{}}
}

func (b *Bank) builtin() bool { return b.dir == "" }

// OpenPack returns the exercises in a folder.
func OpenPack(dir string) (*Bank, error) {
	b, err := scanPack(dir)
	if err != nil {
		return nil, err
	}
	var found problems
	b.readSettings(&found)
	b.findDuplicateIDs(&found)
	if err := found.err(); err != nil {
		return nil, err
	}
	return b, nil
}

func scanPack(dir string) (*Bank, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, i18n.Errorf("%s is a file, but a pack is a folder of exercises", dir)
	}
	files := os.DirFS(dir)
	layout, err := scan(files)
	if err != nil {
		return nil, i18n.Errorf("cannot read the pack %s: %v", dir, err)
	}
	if len(layout.entries) == 0 {
		return nil, i18n.Errorf("%s has no exercises: no .js, .mjs or .html file. `loopquiz bank new` starts a pack", dir)
	}
	return &Bank{files: files, dir: dir, layout: layout, loaded: map[*entry]*draft{}}, nil
}

func (b *Bank) findDuplicateIDs(found *problems) {
	for _, e := range b.entries {
		if first := b.byID[strings.ToLower(e.id)]; first != e {
			found.add(b.shown(e.program), 1, DuplicateID, i18n.M("duplicate id %q: %s has it too. Rename one of them", e.id, b.shown(first.program)))
		}
	}
}

// IDs lists the exercises in teaching order, without reading them.
func (b *Bank) IDs() []string { return idsOf(b.entries) }

func idsOf(entries []*entry) []string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.id
	}
	return ids
}

// Find returns one exercise. The error for an unknown id suggests the nearest.
func (b *Bank) Find(id string) (*Exercise, error) {
	key := strings.ToLower(id)
	e := cmp.Or(b.byID[key], b.byID[withoutPosition(key)])
	if e == nil {
		return nil, i18n.Errorf("unknown exercise %q. Did you mean %s? `loopquiz list` shows them all", id, suggest.Nearest(id, b.IDs()))
	}
	found, err := b.load([]*entry{e})
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// Has reports whether the exercise is the bank's own, and not a variant or some other program.
func (b *Bank) Has(exercise *Exercise) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	read := b.loaded[b.byID[strings.ToLower(exercise.ID)]]
	return read != nil && read.Exercise == exercise
}

// All returns every exercise, in teaching order.
func (b *Bank) All() ([]*Exercise, error) { return b.load(b.entries) }

func (b *Bank) load(entries []*entry) ([]*Exercise, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var e engine.Engine // starts a worker only for an exercise that names no models
	defer e.Close()
	unread := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return b.loaded[e] != nil })
	for d := range parallel.Map(unread, func(entry *entry) *draft { return b.read(&e, entry) }) {
		b.loaded[d.entry] = d
	}
	list := make([]*Exercise, len(entries))
	for i, entry := range entries {
		d := b.loaded[entry]
		if err := d.found.err(); err != nil {
			return nil, err
		}
		list[i] = d.Exercise
	}
	return list, nil
}

// TopicIDs lists the topics in teaching order.
func (b *Bank) TopicIDs() []string { return slices.Clone(b.topics) }

// Topic returns a topic in a language. The error for an unknown id suggests the nearest.
// A pack's topic that has no lesson borrows that of the built-in topic of the same id.
func (b *Bank) Topic(id string, lang Lang) (Topic, error) {
	i := indexFold(b.topics, id)
	if i < 0 {
		return Topic{}, i18n.Errorf("unknown topic %q. Did you mean %s? The topics are: %s", id, suggest.Nearest(id, b.topics), strings.Join(b.topics, ", "))
	}
	id = b.topics[i]
	owner := b
	if b.lessons[id].preferring(lang) == "" {
		owner = Builtin()
	}
	var found problems
	title, lesson := owner.readTitled(owner.lessons[id], lang, &found)
	return Topic{ID: id, Title: cmp.Or(title, id), Lesson: lesson}, found.err()
}

// readTitled reads a lesson or a card: a title, and the text below it.
func (b *Bank) readTitled(paths *prosePaths, lang i18n.Lang, found *problems) (title, body string) {
	file := paths.preferring(lang)
	if file == "" {
		return "", ""
	}
	text, _ := b.readText(file, found)
	return splitTitle(text)
}
