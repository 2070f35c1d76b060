package exercises

import (
	"cmp"
	"embed"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"loopquiz/engine"
	"loopquiz/internal/i18n"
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

	mu     sync.Mutex
	loaded map[*entry]*draft
}

// Topic is a chapter of a bank.
type Topic struct {
	ID     string
	Title  string
	Lesson string // Markdown, one screen; may be empty
}

// Builtin returns the bank inside the binary. It reads an exercise only when asked for it.
func Builtin() *Bank { return builtin() }

var builtin = sync.OnceValue(func() *Bank {
	// Neither call can fail on a folder that the compiler embedded.
	files, _ := fs.Sub(embedded, builtinFolder)
	layout, _ := scan(files)
	return &Bank{files: files, layout: layout, loaded: map[*entry]*draft{}}
})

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
	first := map[string]*entry{}
	for _, e := range b.entries {
		id := strings.ToLower(e.id)
		if earlier, taken := first[id]; taken {
			found.add(b.shown(e.program), 1, DuplicateID, i18n.M("duplicate id %q: %s has it too. Rename one of them", e.id, b.shown(earlier.program)))
		} else {
			first[id] = e
		}
	}
}

// IDs lists the exercises in teaching order, without reading them.
func (b *Bank) IDs() []string {
	ids := make([]string, len(b.entries))
	for i, e := range b.entries {
		ids[i] = e.id
	}
	return ids
}

// Find returns one exercise. The error for an unknown id suggests the nearest.
func (b *Bank) Find(id string) (*Exercise, error) {
	ids := b.IDs()
	i := indexFold(ids, id)
	if i < 0 {
		i = indexFold(ids, withoutPosition(id))
	}
	if i < 0 {
		return nil, i18n.Errorf("unknown exercise %q. Did you mean %s? `loopquiz list` shows them all", id, suggest.Nearest(id, ids))
	}
	found, err := b.load(b.entries[i : i+1])
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

// All returns every exercise, in teaching order.
func (b *Bank) All() ([]*Exercise, error) { return b.load(b.entries) }

func (b *Bank) load(entries []*entry) ([]*Exercise, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var e engine.Engine // starts a worker only for an exercise that names no models
	defer e.Close()
	unread := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return b.loaded[e] != nil })
	for _, d := range b.readAll(&e, unread) {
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

func (b *Bank) readAll(e *engine.Engine, entries []*entry) []*draft {
	drafts := make([]*draft, len(entries))
	inParallel(len(entries), func(i int) {
		d := b.read(entries[i])
		if d.Models == nil {
			d.Models = suitableModels(e, d.Program)
		}
		drafts[i] = d
	})
	return drafts
}

// inParallel does n jobs on as many goroutines as there are cores.
func inParallel(n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				do(i - 1)
			}
		})
	}
	workers.Wait()
}

// TopicIDs lists the topics in teaching order.
func (b *Bank) TopicIDs() []string {
	var ids []string
	seen := map[string]bool{}
	for _, e := range b.entries {
		if !seen[e.topic] {
			seen[e.topic] = true
			ids = append(ids, e.topic)
		}
	}
	return ids
}

// Topic returns a topic in a language. The error for an unknown id suggests the nearest.
// A pack's topic that has no lesson borrows that of the built-in topic of the same id.
func (b *Bank) Topic(id string, lang i18n.Lang) (Topic, error) {
	ids := b.TopicIDs()
	i := indexFold(ids, id)
	if i < 0 {
		return Topic{}, i18n.Errorf("unknown topic %q. Did you mean %s? The topics are: %s", id, suggest.Nearest(id, ids), strings.Join(ids, ", "))
	}
	id = ids[i]
	owner := b
	if b.lessonFile(id, lang) == "" {
		owner = Builtin()
	}
	var title, lesson string
	var found problems
	if file := owner.lessonFile(id, lang); file != "" {
		text, _ := owner.readText(file, &found)
		title, lesson = splitLesson(text)
	}
	return Topic{ID: id, Title: cmp.Or(title, id), Lesson: lesson}, found.err()
}

// lessonFile prefers the language, and returns "" for a topic with no lesson.
func (b *Bank) lessonFile(topic string, lang i18n.Lang) string {
	switch lesson := b.lessons[topic]; {
	case lesson == nil:
		return ""
	case lang == i18n.Chinese:
		return cmp.Or(lesson.chinese, lesson.english)
	default:
		return cmp.Or(lesson.english, lesson.chinese)
	}
}
