package classroom

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

func (g *grading) ownerOf(s submission.Submission) owner {
	f := g.finder
	if s.Sheet != nil {
		f.stamped = g.byID[s.Sheet.Stamp.Student]
	}
	switch {
	case s.Row != nil:
		return f.ofRow(s.Row)
	case g.From.Members == nil:
		return f.ofFile(s.Origin, s.Task)
	case slices.Contains(g.senders, f.stamped): // a group hands in one member's sheet
		return owner{student: f.stamped, depth: -1}
	case g.senders != nil:
		return owner{student: g.senders[0], depth: -1}
	}
	return g.finder.ofPlatform(g.From.Members[0])
}

// bundleOf goes by the first student that a path so much as mentions, so that no one's files use up a classmate's allowance.
// Files share an allowance even if a shell has named each of them.
func (g *grading) bundleOf(origin submission.Origin) string {
	if g.From.Members != nil {
		return ""
	}
	root := origin.Root + "/"
	if o, _ := g.finder.ofName(origin.Root, -1, false); o.student != nil && len(g.Paths) > 1 && !roster.IsTooShort(origin.Root) {
		return root // one student's folder, whoever its files are named after
	}
	for depth, name := range origin.Names {
		isFile := depth == len(origin.Names)-1
		if lms, _ := submission.ReadLMSName(name); lms.Number != "" || lms.UserID != "" && isFile {
			return root + "lms/" + lms.Number + lms.UserID
		}
		o, mentioned := g.finder.ofName(name, depth, isFile)
		if s := cmp.Or(o.student, mentioned); s != nil {
			return root + "student/" + s.ID
		}
	}
	if len(origin.Names) == 1 {
		return root
	}
	return root + "folder/" + origin.Names[0]
}

// matchCodeToSheets gives a file of code, which has no stamp, to the student of the one sheet that it lies beside.
func matchCodeToSheets(entries []*entry) {
	beside := func(e *entry) string {
		if lms := e.origin.LMS(); lms.Number+lms.UserID != "" {
			return "lms/" + lms.Number + lms.UserID
		}
		return filepath.Dir(e.Path)
	}
	sheets := map[string][]owner{}
	for _, e := range entries {
		if e.Task == "" && e.responses != nil && !e.isRow {
			sheets[beside(e)] = append(sheets[beside(e)], e.owner)
		}
	}
	for _, e := range entries {
		owners := sheets[beside(e)]
		if e.Task == "" || owners == nil || slices.ContainsFunc(owners, func(o owner) bool { return o.student != owners[0].student }) {
			continue
		}
		isNamedByFile := owners[0].depth == len(e.origin.Names)-1 && e.origin.LMS() == submission.LMSName{}
		if e.owner.student == owners[0].student || e.owner.student == nil && !isNamedByFile {
			e.owner = owners[0]
		}
	}
}

// groupByStudent gives the entries to their students, and each of a group's to all its members. The rest are from unknown people.
func (g *grading) groupByStudent(entries []*entry) (own map[*assignment.Student][]*entry, unknown []*Result) {
	own = map[*assignment.Student][]*entry{}
	var unowned []*entry
	seen := map[Place]bool{} // paths may overlap
	for _, e := range entries {
		if seen[e.Place] && !e.Packed && e.Path != "" {
			continue
		}
		seen[e.Place] = true
		if !e.owner.doubt.IsZero() {
			e.Doubtful = true
			e.notes = slices.Insert(e.notes, 0, Note{e.Place, e.owner.doubt})
		}
		switch s := e.owner.student; {
		case s == nil && (e.isUnrelated() && e.isNotASheet() || roster.IsTestStudent(e.origin.LMS().Name)):
		case s == nil:
			unowned = append(unowned, e)
		case g.From.Members == nil:
			own[s] = append(own[s], e)
		case slices.Contains(g.senders, s):
			for _, member := range g.senders {
				own[member] = append(own[member], e.clone())
			}
		}
	}
	if g.senders != nil {
		return own, nil
	}
	unknown = g.unknownResults(unowned, entries)
	if unknown == nil && g.From.Members != nil {
		unknown = []*Result{g.unknownResult(g.From.Members[0][0], Place{})}
	}
	return own, unknown
}

// clone gives a member of a group a copy that marking can write to.
func (e *entry) clone() *entry {
	twin := *e
	twin.handIn = new(*e.handIn)
	twin.notes = slices.Clone(e.notes)
	twin.responses = slices.Clone(e.responses)
	for i, r := range e.responses {
		twin.responses[i] = new(*r)
	}
	return &twin
}

// isOnePersons reports whether the one path that was given is a sheet, or a student's own folder or zip.
func (g *grading) isOnePersons(entries []*entry) bool {
	isThePath := len(entries) == 1 && entries[0].Path == g.Paths[0]
	namedByRoot := func(e *entry) bool { return e.owner.student != nil && e.owner.depth < 0 }
	return isThePath || slices.ContainsFunc(entries, namedByRoot) && !slices.ContainsFunc(entries, (*entry).isNamedInside)
}

func (e *entry) isNamedInside() bool { return e.owner.student != nil && e.owner.depth >= 0 }

// unknownResults gives a result to each unknown person, under the name that stands where a student's id would.
func (g *grading) unknownResults(unowned, all []*entry) []*Result {
	depth := -1
	if i := slices.IndexFunc(all, (*entry).isNamedInside); i >= 0 {
		depth = all[i].owner.depth
	}
	var results []*Result
	byLabel := map[string]*Result{}
	for _, e := range unowned {
		label := e.unknownLabel(depth)
		if g.From.Members != nil {
			label = g.From.Members[0][0]
		} else if label == "" || g.byID[label] != nil { // it must not pass for that student's result
			label = e.String()
		}
		if strings.ContainsRune(e.Path, utf8.RuneError) {
			e.note(0, i18n.M("the names in the zip are not UTF-8. Name their encoding, as in --encoding gbk"))
		} else if e.owner.doubt.IsZero() && !e.isUnrelated() {
			e.note(0, i18n.M("no folder or file name here is that of a student on the roster. Rename it, or grade it alone with --student"))
		}
		r := byLabel[label]
		if r == nil {
			r = g.unknownResult(label, e.Place)
			results = append(results, r)
			byLabel[label] = r
		}
		if len(r.Notes) < mostListed {
			r.Notes = append(r.Notes, e.notes...)
		}
	}
	return results
}

func (g *grading) unknownResult(label string, place Place) *Result {
	return &Result{Student: &assignment.Student{ID: clip(label)}, Status: Unknown, Mark: Mark{Max: g.marks.Max}, Place: place}
}

// unknownLabel takes the name at the depth where the class's ids stand or, if that is unknown, the folder of the file.
func (e *entry) unknownLabel(depth int) string {
	if e.isRow {
		return e.label
	}
	names := e.origin.Names
	last := len(names) - 1
	if e.owner.depth >= 0 {
		depth = e.owner.depth
	} else if depth < 0 || depth > last {
		depth = last
	}
	switch lms := e.origin.LMS(); {
	case lms.Name != "":
		return lms.Name
	case depth < last:
		return names[depth]
	case !strings.EqualFold(fileStem(names[last]), fileStem(sheet.FileName)) && !strings.EqualFold(fileStem(names[last]), e.Task):
		return fileStem(names[last])
	case last > 0:
		return names[last-1]
	}
	return e.origin.Root
}
