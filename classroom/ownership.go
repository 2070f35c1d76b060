package classroom

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

// findSenders returns the members of the job's sender who are on the roster.
func (g *grading) findSenders() (senders []*assignment.Student) {
	for _, handles := range g.From.Members {
		if s := (finder{Index: g.index}).ofPlatform(handles).student; s != nil && !slices.Contains(senders, s) {
			senders = append(senders, s)
		}
	}
	return senders
}

func (g *grading) ownerOf(s submission.Submission) owner {
	f := finder{Index: g.index, numbered: g.numbered}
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
	return finder{Index: g.index}.ofPlatform(g.From.Members[0])
}

// whose goes by the first student that a path so much as mentions, so that no one's files use up a classmate's allowance.
func (g *grading) whose(origin submission.Origin) string {
	prefix := strconv.Itoa(origin.Argument) + "/"
	if g.From.Members != nil {
		return prefix
	}
	f := finder{Index: g.index}
	for depth, name := range origin.Names {
		if lms, _ := submission.ReadLMSName(name); lms.Number != "" || lms.UserID != "" && depth == len(origin.Names)-1 {
			return prefix + "lms/" + lms.Number + lms.UserID
		}
		o, mentioned := f.ofName(name, depth, depth == len(origin.Names)-1)
		if s := cmp.Or(o.student, mentioned); s != nil {
			return prefix + "student/" + s.ID
		}
	}
	if len(origin.Names) == 1 {
		return prefix
	}
	return prefix + "folder/" + origin.Names[0]
}

// adopt gives a file of code, which has no stamp, to the student of the one sheet that it lies beside.
func (g *grading) adopt(entries []*entry) {
	beside := func(e *entry) string {
		if lms := e.origin.LMS(); lms.Number+lms.UserID != "" {
			return "lms/" + lms.Number + lms.UserID
		}
		return filepath.Dir(e.Path)
	}
	sheets, anonymous := map[string][]owner{}, 0
	for _, e := range entries {
		if e.Task == "" && e.given != nil && !e.isRow {
			sheets[beside(e)] = append(sheets[beside(e)], e.owner)
		}
		if e.owner.anonymous {
			anonymous++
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
	if anonymous > 0 {
		g.warn(i18n.M("the download is anonymous, so the id inside each sheet said whose it is"))
	}
}
