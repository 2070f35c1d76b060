package classroom

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

// collect turns the entries into one result a student.
func (g *grading) collect(marks *Marks, entries []*entry, hasMany bool) {
	byStudent := map[*roster.Student][]*entry{}
	var strays []*entry
	seen := map[Place]bool{} // paths may overlap
	for _, e := range entries {
		if seen[e.Place] && !e.Place.Packed {
			continue
		}
		if seen[e.Place] = true; e.Student != nil {
			byStudent[e.Student] = append(byStudent[e.Student], e)
		} else if !e.isAside() || !errors.Is(e.err, submission.ErrNotASheet) {
			strays = append(strays, e)
		}
	}
	var named *roster.Student
	if len(g.Handles) > 0 {
		named = finder{Index: g.index}.ofPlatform(g.Handles).student
	} else {
		marks.WholeClass = hasMany || !g.isOnePersons(entries)
	}
	for _, s := range g.Assignment.Students {
		switch own := byStudent[s]; {
		case len(g.Handles) > 0 && s != named:
		case own != nil:
			marks.Results = append(marks.Results, settle(own))
		case marks.WholeClass || s == named:
			marks.Results = append(marks.Results, &Result{Student: s, Status: Missing})
		}
	}
	if named == nil {
		marks.Results = append(marks.Results, g.unknown(strays, entries)...)
	}
	if len(marks.Results) == 0 && len(g.Handles) > 0 {
		marks.Results = []*Result{{Student: &roster.Student{ID: g.Handles[0]}, Status: Unknown}}
	}
}

// isOnePersons reports whether the one path that was given is a sheet, or a student's own folder or zip.
func (g *grading) isOnePersons(entries []*entry) bool {
	isThePath := len(entries) == 1 && entries[0].Place.Path == g.Paths[0]
	namedByRoot := func(e *entry) bool { return e.Student != nil && e.owner.depth < 0 }
	namedInside := func(e *entry) bool { return e.Student != nil && e.owner.depth >= 0 }
	return isThePath || slices.ContainsFunc(entries, namedByRoot) && !slices.ContainsFunc(entries, namedInside)
}

// isAside reports whether the entry is some other file that lies beside the work, such as a README or a picture.
func (e *entry) isAside() bool {
	namesItsStudent := e.owner.depth == len(e.origin.Names)-1 && (e.Student == nil || e.owner.doubt.IsZero())
	return e.err != nil && e.Place.Line == 0 && !namesItsStudent && !e.origin.Named && !submission.IsNamedAsSheet(e.Place.Path)
}

// weight orders a student's submissions by how much each says about their work.
func (e *entry) weight() int {
	notASheet := errors.Is(e.err, submission.ErrNotASheet)
	switch {
	case e.isAside() && notASheet:
		return 0
	case e.isAside() || notASheet:
		return 1
	}
	return 2 + slices.Index([]Status{Blank, Mismatch, Unreadable, Graded}, e.Status)
}

// settle chooses the submission that counts. The mark plays no part, or handing in several would pay.
func settle(entries []*entry) *Result {
	prefer := func(yes bool) int {
		if yes {
			return 1
		}
		return 0
	}
	keptName := func(e *entry) int { return prefer(filepath.Base(e.Place.Path) == sheet.FileName) }
	ranked := slices.Clone(entries)
	slices.SortStableFunc(ranked, func(a, b *entry) int {
		return cmp.Or(a.weight()-b.weight(), prefer(a.owner.doubt.IsZero())-prefer(b.owner.doubt.IsZero()),
			a.origin.Argument-b.origin.Argument, keptName(a)-keptName(b))
	})
	best := ranked[len(ranked)-1]
	if best.weight() == 0 {
		return &Result{Student: best.Student, Status: Missing}
	}
	for _, other := range entries {
		switch {
		case other == best || errors.Is(other.err, submission.ErrNotASheet) || other.isAside() && best.Status == Graded:
		case other.err != nil:
			best.Notes = append(best.Notes, other.Notes...)
		default:
			best.Duplicates = append(best.Duplicates, other.Place)
			best.Notes = append(append(best.Notes, Note{other.Place, duplicateMessage(best, other)}), other.Notes...)
		}
	}
	return best.Result
}

func duplicateMessage(best, other *entry) i18n.Message {
	if other.Status != Graded {
		return i18n.M("duplicate submission, not counted. %s counts", best.Place.String())
	}
	other.addUp()
	return i18n.M("duplicate submission, not counted: it would score %s. %s counts", other.Mark, best.Place.String())
}

// unknown gives a result to each stranger, under the name that stands where a student's id would.
func (g *grading) unknown(strays, all []*entry) []*Result {
	depth := -1
	if i := slices.IndexFunc(all, func(e *entry) bool { return e.Student != nil && e.owner.depth >= 0 }); i >= 0 {
		depth = all[i].owner.depth
	}
	var labels []string
	byLabel := map[string][]*entry{}
	for _, e := range strays {
		label := e.strangerLabel(depth)
		if len(g.Handles) > 0 {
			label = g.Handles[0]
		} else if label == "" || g.byID[label] != nil { // it must not pass for that student's result
			label = e.Place.String()
		}
		if byLabel[label] == nil {
			labels = append(labels, label)
		}
		byLabel[label] = append(byLabel[label], e)
	}
	results := make([]*Result, len(labels))
	for i, label := range labels {
		for _, e := range byLabel[label] {
			if strings.ContainsRune(e.Place.Path, utf8.RuneError) {
				e.note(0, i18n.M("the names in the zip are not UTF-8. Name their encoding, as in --encoding gbk"))
			} else if e.owner.doubt.IsZero() && !e.isAside() {
				e.note(0, i18n.M("no folder or file name here is that of a student on the roster. Rename it, or grade it alone with --student"))
			}
		}
		results[i] = settle(byLabel[label])
		results[i].Student, results[i].Status = &roster.Student{ID: clip(label)}, Unknown
	}
	return results
}

// strangerLabel takes the name at the depth where the class's ids stand or, if that is unknown, the folder of the file.
func (e *entry) strangerLabel(depth int) string {
	if e.Place.Line > 0 {
		return e.label
	}
	names := e.origin.Names
	last := len(names) - 1
	if e.owner.depth >= 0 {
		depth = e.owner.depth
	} else if depth < 0 || depth > last {
		depth = last
	}
	switch lms := submission.ReadLMSName(names[depth]); {
	case lms.Name != "":
		return lms.Name
	case depth < last:
		return names[depth]
	case !strings.EqualFold(fileStem(names[last]), fileStem(sheet.FileName)):
		return fileStem(names[last])
	case last > 0:
		return names[last-1]
	}
	return e.origin.Root
}
