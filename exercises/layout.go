package exercises

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"loopquiz/internal/i18n"
)

// The names that mean something in a pack. Their case does not matter.
const (
	settingsFile  = "pack.yaml"
	lessonName    = "readme"
	englishEnding = ".md"
	chineseEnding = ".zh-CN.md"
	// looseTopic holds the exercises that are in no topic's folder.
	looseTopic = "general"
)

var programEndings = []string{".js", ".mjs", ".cjs", ".html"}

// layout is what the names of a pack's files say. Making it reads none of them.
type layout struct {
	settings string
	entries  []*entry          // in teaching order
	byID     map[string]*entry // the first with each id, in lower case
	topics   []string          // those that have exercises
	lessons  map[string]*prosePaths
	strays   []string
}

// entry locates one exercise.
type entry struct {
	id, topic string
	program   string
	prosePaths
}

// prosePaths locates a text in each language. A missing one is "".
type prosePaths struct{ english, chinese string }

func (p *prosePaths) in(lang i18n.Lang) string {
	if lang == i18n.Chinese {
		return p.chinese
	}
	return p.english
}

// preferring falls back on the other language. It returns "" if there is no text at all.
func (p *prosePaths) preferring(lang i18n.Lang) string {
	if p == nil {
		return ""
	}
	return cmp.Or(p.in(lang), p.english, p.chinese)
}

func scan(files fs.FS) (*layout, error) {
	l := &layout{lessons: map[string]*prosePaths{}}
	if err := l.scanFolder(files, ".", looseTopic); err != nil {
		return nil, err
	}
	l.byID = make(map[string]*entry, len(l.entries))
	seen := map[string]bool{}
	for _, e := range l.entries {
		if id := strings.ToLower(e.id); l.byID[id] == nil {
			l.byID[id] = e
		}
		if !seen[e.topic] {
			seen[e.topic] = true
			l.topics = append(l.topics, e.topic)
		}
	}
	return l, nil
}

func (l *layout) scanFolder(files fs.FS, folder, topic string) error {
	items, err := fs.ReadDir(files, folder)
	if err != nil {
		return err
	}
	items = slices.DeleteFunc(items, func(item fs.DirEntry) bool { return isClutter(item.Name()) })
	slices.SortStableFunc(items, func(a, b fs.DirEntry) int { return compareNaturally(a.Name(), b.Name()) })

	var names, folders []string
	for _, item := range items {
		if item.IsDir() {
			folders = append(folders, item.Name())
		} else {
			names = append(names, item.Name())
		}
	}
	l.addFiles(folder, topic, names)
	for _, name := range folders {
		if folder == "." {
			topic = withoutPosition(name)
		}
		if err := l.scanFolder(files, path.Join(folder, name), topic); err != nil {
			return err
		}
	}
	return nil
}

// addFiles pairs the programs of one folder with their prose.
func (l *layout) addFiles(folder, topic string, names []string) {
	prose := make(map[string]*prosePaths, len(names)/2)
	if folder != "." && !strings.Contains(folder, "/") {
		l.lessons[topic] = new(prosePaths)
		prose[lessonName] = l.lessons[topic]
	}
	for _, name := range names {
		if stem, ending := splitEnding(name); slices.Contains(programEndings, ending) {
			e := &entry{id: withoutPosition(stem), topic: topic, program: path.Join(folder, name)}
			l.entries = append(l.entries, e)
			prose[strings.ToLower(stem)] = &e.prosePaths
		}
	}
	for _, name := range names {
		stem, ending := splitEnding(name)
		stem = strings.ToLower(stem)
		file := path.Join(folder, name)
		switch owner := prose[stem]; {
		case slices.Contains(programEndings, ending):
		case owner != nil && ending == englishEnding:
			owner.english = file
		case owner != nil && ending == chineseEnding:
			owner.chinese = file
		case strings.EqualFold(file, settingsFile) || strings.EqualFold(file, "pack.yml"):
			l.settings = file
		case stem != lessonName && stem != "license" && stem != "licence":
			l.strays = append(l.strays, file)
		}
	}
}

// splitEnding cuts a file name, and spells its ending in the standard way.
func splitEnding(name string) (stem, ending string) {
	ending = path.Ext(name)
	stem, ending = strings.TrimSuffix(name, ending), strings.ToLower(ending)
	if ending == englishEnding {
		switch language := path.Ext(stem); strings.ToLower(language) {
		case ".zh-cn", ".zh_cn", ".zh":
			return strings.TrimSuffix(stem, language), chineseEnding
		}
	}
	return stem, ending
}

// isClutter reports a file or folder that an editor, a tool or the system leaves behind.
func isClutter(name string) bool {
	switch strings.ToLower(name) {
	case "node_modules", "__macosx", "thumbs.db", "desktop.ini":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~")
}

// withoutPosition drops the "07_" that orders a file or folder, so that moving it keeps its id.
func withoutPosition(name string) string {
	number, rest := cutNumber(name)
	if id, ok := strings.CutPrefix(rest, "_"); ok && number != "" && id != "" {
		return id
	}
	return name
}

func cutNumber(text string) (number, rest string) {
	end := 0
	for end < len(text) && '0' <= text[end] && text[end] <= '9' {
		end++
	}
	return text[:end], text[end:]
}

// compareNaturally puts "week2" before "Week10".
func compareNaturally(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" {
		m, restA := cutNumber(a)
		n, restB := cutNumber(b)
		if m == "" || n == "" {
			m, n, restA, restB = a[:1], b[:1], a[1:], b[1:]
		} else {
			m, n = strings.TrimLeft(m, "0"), strings.TrimLeft(n, "0")
		}
		if order := cmp.Or(cmp.Compare(len(m), len(n)), cmp.Compare(m, n)); order != 0 {
			return order
		}
		a, b = restA, restB
	}
	return cmp.Compare(a, b)
}
