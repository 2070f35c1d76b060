package exercises

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"loopquiz/engine/trace"
	"loopquiz/internal/i18n"
)

// The names that mean something in a pack. Their case does not matter.
const (
	settingsFile  = "pack.yaml"
	lessonName    = "readme"
	englishEnding = ".md"
	chineseEnding = ".zh-CN.md"
	// These stand between a name and its ending.
	solutionMark  = ".solution"
	scenariosMark = ".test"
	cardMark      = ".card"
	trackMark     = ".track"
	// looseTopic holds the exercises that are in no topic's folder.
	looseTopic = "general"
)

var (
	chineseMarks = []string{".zh-CN", ".zh_CN", ".zh"}
	clutter      = []string{"node_modules", "__MACOSX", "Thumbs.db", "desktop.ini"}
)

// layout is what the names of a pack's files say. Making it reads none of them.
type layout struct {
	settings string
	entries  []*entry          // in teaching order
	byID     map[string]*entry // the first with each id, in lower case
	topics   []string          // those that have exercises
	lessons  map[string]*prosePaths
	cards    []*entry
	tracks   []*entry
	strays   []string
}

// entry locates one exercise, or the prose of a card or a track.
type entry struct {
	id, topic           string
	program             string
	solution, scenarios string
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
	if err := l.scanFolder(files, "", looseTopic); err != nil {
		return nil, err
	}
	for _, notes := range [][]*entry{l.cards, l.tracks} {
		slices.SortStableFunc(notes, func(a, b *entry) int { return compareNaturally(a.preferring(i18n.English), b.preferring(i18n.English)) })
	}
	l.byID = make(map[string]*entry, len(l.entries))
	for _, e := range l.entries {
		if id := strings.ToLower(e.id); l.byID[id] == nil {
			l.byID[id] = e
		}
		if !slices.Contains(l.topics, e.topic) {
			l.topics = append(l.topics, e.topic)
		}
	}
	return l, nil
}

// scanFolder takes the folder as the prefix of its files' paths: "" or "week1/".
func (l *layout) scanFolder(files fs.FS, prefix, topic string) error {
	items, err := fs.ReadDir(files, path.Clean(prefix))
	if err != nil {
		return err
	}
	var programs, others, folders []string
	for _, item := range items {
		name := item.Name()
		switch format, _ := trace.FormatOf(strings.ToLower(name)); {
		case isClutter(name):
		case item.IsDir():
			folders = append(folders, name)
		case format != "":
			programs = append(programs, name)
		default:
			others = append(others, name)
		}
	}
	slices.SortStableFunc(programs, compareNaturally)
	slices.SortStableFunc(folders, compareNaturally)

	l.addFiles(prefix, topic, programs, others)
	for _, name := range folders {
		if prefix == "" {
			topic = withoutPosition(name)
		}
		if err := l.scanFolder(files, prefix+name+"/", topic); err != nil {
			return err
		}
	}
	return nil
}

// addFiles pairs the programs of one folder with their prose.
func (l *layout) addFiles(prefix, topic string, programs, others []string) {
	prose := make(map[string]*prosePaths, len(programs)+1)
	if strings.Count(prefix, "/") == 1 {
		l.lessons[topic] = cmp.Or(l.lessons[topic], new(prosePaths))
		prose[lessonName] = l.lessons[topic]
	}
	for _, e := range entriesOf(prefix, topic, programs) {
		stem, _ := splitEnding(e.program[len(prefix):])
		l.entries = append(l.entries, e)
		prose[strings.ToLower(stem)] = &e.prosePaths
	}
	for _, name := range others {
		stem, ending := splitEnding(name)
		stem = strings.ToLower(stem)
		if prose[stem] == nil && (ending == englishEnding || ending == chineseEnding) {
			prose[stem] = l.addNote(stem, topic)
		}
		switch owner, file := prose[stem], prefix+name; {
		case owner != nil && ending == englishEnding:
			owner.english = file
		case owner != nil && ending == chineseEnding:
			owner.chinese = file
		case isSettings(file):
			l.settings = file
		case stem != lessonName && stem != "license" && stem != "licence":
			l.strays = append(l.strays, file)
		}
	}
}

// entriesOf makes an exercise of each program, but for the solution and the scenarios of a task.
func entriesOf(prefix, topic string, programs []string) []*entry {
	entries := make([]*entry, len(programs))
	byStem := make(map[string]*entry, len(programs))
	for i, name := range programs {
		stem, _ := splitEnding(name)
		entries[i] = &entry{id: withoutPosition(stem), topic: topic, program: prefix + name}
		byStem[strings.ToLower(stem)] = entries[i]
	}
	taken := map[*entry]bool{}
	for stem, solution := range byStem {
		name, isSolution := strings.CutSuffix(stem, solutionMark)
		if !isSolution {
			continue
		}
		if task, scenarios := byStem[name], byStem[name+scenariosMark]; task != nil && scenarios != nil {
			task.solution, task.scenarios = solution.program, scenarios.program
			taken[solution], taken[scenarios] = true, true
		}
	}
	return slices.DeleteFunc(entries, func(e *entry) bool { return taken[e] })
}

// addNote starts a card or a track, and returns nil for prose that is neither.
func (l *layout) addNote(stem, topic string) *prosePaths {
	mark := path.Ext(stem)
	note := &entry{id: withoutPosition(strings.TrimSuffix(stem, mark)), topic: topic}
	switch mark {
	case cardMark:
		l.cards = append(l.cards, note)
	case trackMark:
		l.tracks = append(l.tracks, note)
	default:
		return nil
	}
	return &note.prosePaths
}

// splitEnding cuts a file name, and spells its ending in the standard way.
func splitEnding(name string) (stem, ending string) {
	ending = path.Ext(name)
	stem, ending = strings.TrimSuffix(name, ending), strings.ToLower(ending)
	if ending == englishEnding {
		if language := path.Ext(stem); indexFold(chineseMarks, language) >= 0 {
			return strings.TrimSuffix(stem, language), chineseEnding
		}
	}
	return stem, ending
}

func isSettings(name string) bool { return indexFold([]string{settingsFile, "pack.yml"}, name) >= 0 }

// isClutter reports a file or folder that an editor, a tool or the system leaves behind.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || indexFold(clutter, name) >= 0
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
			m, restA = a[:1], a[1:]
			n, restB = b[:1], b[1:]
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
