package classroom

import (
	"slices"
	"strings"
	"unicode/utf8"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/internal/i18n"
)

// sortOut gives the entries to their students, and each of a group's to all its members. The rest are strangers'.
func (g *grading) sortOut(entries []*entry) (own map[*assignment.Student][]*entry, strangers []*Result) {
	own = map[*assignment.Student][]*entry{}
	var strays []*entry
	seen := map[Place]bool{} // paths may overlap
	for _, e := range entries {
		if seen[e.Place] && !e.Packed && e.Path != "" {
			continue
		}
		if seen[e.Place] = true; !e.owner.doubt.IsZero() {
			e.Doubtful, e.notes = true, slices.Insert(e.notes, 0, Note{e.Place, e.owner.doubt})
		}
		switch s := e.owner.student; {
		case s == nil && (e.isAside() && e.isNotASheet() || roster.IsTestStudent(e.origin.LMS().Name)):
		case s == nil:
			strays = append(strays, e)
		case g.From.Members == nil:
			own[s] = append(own[s], e)
		case slices.Contains(g.senders, s):
			for _, member := range g.senders {
				own[member] = append(own[member], e.clone())
			}
		}
	}
	if g.senders == nil {
		strangers = g.unknown(strays, entries)
	}
	if g.senders == nil && len(strangers) == 0 && g.From.Members != nil {
		strangers = []*Result{{Student: &assignment.Student{ID: g.From.Members[0][0]}, Status: Unknown}}
	}
	for _, r := range strangers {
		r.Max = g.marks.Max
	}
	return own, strangers
}

func (e *entry) clone() *entry {
	twin, h := *e, *e.handIn
	twin.handIn, h.notes, h.given = &h, slices.Clone(h.notes), nil
	for _, g := range e.given {
		h.given = append(h.given, new(*g))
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

// unknown gives a result to each stranger, under the name that stands where a student's id would.
func (g *grading) unknown(strays, all []*entry) []*Result {
	depth := -1
	if i := slices.IndexFunc(all, (*entry).isNamedInside); i >= 0 {
		depth = all[i].owner.depth
	}
	var results []*Result
	byLabel := map[string]*Result{}
	for _, e := range strays {
		label := e.strangerLabel(depth)
		if g.From.Members != nil {
			label = g.From.Members[0][0]
		} else if label == "" || g.byID[label] != nil { // it must not pass for that student's result
			label = e.String()
		}
		if strings.ContainsRune(e.Path, utf8.RuneError) {
			e.note(0, i18n.M("the names in the zip are not UTF-8. Name their encoding, as in --encoding gbk"))
		} else if e.owner.doubt.IsZero() && !e.isAside() {
			e.note(0, i18n.M("no folder or file name here is that of a student on the roster. Rename it, or grade it alone with --student"))
		}
		r := byLabel[label]
		if r == nil {
			r = &Result{Student: &assignment.Student{ID: clip(label)}, Status: Unknown, Place: e.Place}
			results, byLabel[label] = append(results, r), r
		}
		if len(r.Notes) < mostListed {
			r.Notes = append(r.Notes, e.notes...)
		}
	}
	return results
}

// strangerLabel takes the name at the depth where the class's ids stand or, if that is unknown, the folder of the file.
func (e *entry) strangerLabel(depth int) string {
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
