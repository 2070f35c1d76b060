package classroom

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/submission"
	"loopquiz/internal/i18n"
)

// owner is whose a submission is.
type owner struct {
	student *assignment.Student // nil if that cannot be told
	depth   int                 // which of the origin's Names says so; -1 for none of them
	// doubt says why the student is uncertain or unknown. Their certain submissions count first.
	doubt     i18n.Message
	anonymous bool // only the sheet says so
}

// finder works out owners from where submissions were found. The id in a sheet's stamp only
// chooses among the students that the place suggests, which in an anonymous download is everyone.
type finder struct {
	*roster.Index
	stamped  *assignment.Student            // whom the sheet was made for, by its own account
	numbered map[string]*assignment.Student // by Moodle's number, if the teacher gave its worksheet
}

// among settles on one of the students that fit a name.
func (f finder) among(students []*assignment.Student, name string, depth int) owner {
	switch {
	case len(students) == 0:
		return owner{depth: depth, doubt: i18n.M("%q is not on the roster", clip(name))}
	case len(students) == 1:
		return owner{student: students[0], depth: depth}
	case slices.Contains(students, f.stamped):
		return owner{student: f.stamped, depth: depth, doubt: i18n.M("%q fits several students (%s). The id in the sheet decided", clip(name), someIDs(students))}
	}
	return owner{depth: depth, doubt: i18n.M("%q fits several students (%s)", clip(name), someIDs(students))}
}

func someIDs(students []*assignment.Student) string {
	const most = 4
	var ids []string
	for _, s := range students[:min(len(students), most)] {
		ids = append(ids, s.ID)
	}
	return strings.Join(ids, ", ")
}

// ofPlatform finds the student whom a CI system or the teacher names.
func (f finder) ofPlatform(handles []string) owner {
	var students []*assignment.Student
	for _, handle := range handles {
		students = append(students, f.ByID(handle)...)
	}
	if len(handles) == 1 && len(students) == 0 {
		students = f.ByRepository(handles[0])
	}
	return f.among(distinct(students), handles[0], -1)
}

// ofRow finds the student on whom a form's columns agree.
func (f finder) ofRow(row *submission.Row) owner {
	var found [][]*assignment.Student
	for _, id := range row.IDs {
		found = append(found, f.ByID(id))
	}
	byID := slices.ContainsFunc(found, func(list []*assignment.Student) bool { return len(list) > 0 })
	for _, name := range row.Names {
		found = append(found, f.Find(name))
	}
	label := rowLabel(row)
	students, agreed := agreement(found...)
	if !agreed {
		return owner{doubt: i18n.M("the row's id, address and name are those of different students (%s)", someIDs(students))}
	}
	o := f.among(students, label, -1)
	switch {
	case o.student == nil:
	case !byID && slices.Contains(row.IDs, label):
		o.doubt = i18n.M("%q is not on the roster, so the row was matched by its name", clip(label))
	case len(f.WithSimilarID(label)) > 1:
		o.doubt = i18n.M("the ids %s differ only in case or leading zeros, which a form may change. Check whose row this is", someIDs(f.WithSimilarID(label)))
	case len(f.WithSimilarHandle(label)) > 1:
		o.doubt = i18n.M("%q fits several students (%s). Check whose row this is", clip(label), someIDs(f.WithSimilarHandle(label)))
	}
	return o
}

func rowLabel(row *submission.Row) string {
	for _, cell := range slices.Concat(row.IDs, row.Names) {
		if cell != "" {
			return cell
		}
	}
	return ""
}

// ofFile takes the outermost name that is a student's, because students choose the names inside their own folders.
func (f finder) ofFile(origin submission.Origin, task string) owner {
	// The folder that the teacher named may be one student's, or the class's under a name that happens to be an id.
	root, rootMention := f.ofName(origin.Root, -1, false)
	var around *assignment.Student // whose folder this seems to be in
	if !roster.IsTooShort(strings.TrimSuffix(origin.Root, ".zip")) {
		around = root.student
	}
	var hinted owner // from a name that mentions a student whom the sheet does not confirm
	for depth, name := range origin.Names {
		isFile := depth == len(origin.Names)-1
		o, mentioned := f.ofName(name, depth, isFile)
		// An id that is too slight to mean anything elsewhere is plain in answers-007.md.
		if students := f.ByID(submission.AddedTo(name, cmp.Or(task, "answers"))); isFile && o.student == nil && o.doubt.IsZero() && len(students) == 1 {
			o = owner{student: students[0], depth: depth}
		}
		if o.student != nil && around != nil && o.student != around {
			o.doubt = i18n.M("this was found in a folder that seems to be another student's (%s)", around.ID)
		}
		if o.student != nil || !o.doubt.IsZero() {
			return o
		}
		if hinted.student == nil && mentioned != nil {
			hinted, around = partlyNamed(mentioned, name, depth), mentioned
		}
	}
	isDirectlyInside := len(origin.Names) == 1 && (task != "" || submission.IsNamedAsSheet(origin.Names[0]))
	switch {
	case root.student != nil && (isDirectlyInside || root.student == f.stamped):
		return root
	case hinted.student != nil:
		return hinted
	case rootMention != nil && isDirectlyInside:
		return partlyNamed(rootMention, origin.Root, -1)
	}
	return owner{depth: -1}
}

func partlyNamed(student *assignment.Student, name string, depth int) owner {
	return owner{student: student, depth: depth, doubt: i18n.M("only a part of the name %q says whose this is", clip(name))}
}

// ofName reads one folder's or file's name. Where that settles nothing, it returns the one student mentioned, if any.
func (f finder) ofName(name string, depth int, isFile bool) (o owner, mentioned *assignment.Student) {
	stem := name
	isFile = isFile || strings.EqualFold(filepath.Ext(name), ".zip")
	if isFile {
		stem = fileStem(name)
	}
	if students := f.ByID(stem); len(students) > 0 {
		return f.among(students, stem, depth), nil
	}
	if lms, _ := submission.ReadLMSName(name); lms != (submission.LMSName{}) {
		// Canvas names only files, and a folder such as week_3_2027_late looks like one of them.
		if o := f.ofLMSName(lms, depth); o.student != nil || isFile || lms.Number != "" {
			return o, nil
		}
	}
	if students := f.ByName(stem); len(students) > 0 {
		return f.among(students, stem, depth), nil
	}
	several := false
	for _, mention := range f.Mentions(stem) {
		switch {
		case mention.Student == f.stamped && !mention.TooShort:
			return owner{student: f.stamped, depth: depth}, nil
		case mention.Student == f.stamped:
			return owner{}, f.stamped
		case !mention.TooShort:
			several = several || mentioned != nil && mentioned != mention.Student
			mentioned = mention.Student
		}
	}
	if several {
		return owner{}, nil
	}
	return owner{}, mentioned
}

func (f finder) ofLMSName(lms submission.LMSName, depth int) owner {
	switch {
	case f.numbered[lms.Number] != nil:
		return owner{student: f.numbered[lms.Number], depth: depth}
	case lms.Name == "" && f.stamped != nil:
		return owner{student: f.stamped, depth: depth, anonymous: true}
	case lms.Name == "":
		return owner{depth: depth, doubt: i18n.M("the download is anonymous, and no sheet in it says whose this is")}
	}
	students, _ := agreement(f.Find(lms.Name), f.ByID(lms.UserID))
	if len(students) == 0 && slices.Contains(f.ByID(lms.Number), f.stamped) {
		students = []*assignment.Student{f.stamped}
	}
	return f.among(students, strings.TrimSpace(lms.Name+" "+lms.UserID), depth)
}

// fileStem takes off the endings of a file's name, as many as an editor has added.
func fileStem(name string) string {
	name = strings.TrimSuffix(name, filepath.Ext(name))
	if strings.EqualFold(filepath.Ext(name), ".md") {
		return fileStem(name)
	}
	return name
}

// agreement returns the students in every list that is not empty or, if there is none, those in any list.
func agreement(lists ...[]*assignment.Student) (students []*assignment.Student, agreed bool) {
	lists = slices.DeleteFunc(lists, func(list []*assignment.Student) bool { return len(list) == 0 })
	if len(lists) == 0 {
		return nil, true
	}
	slices.SortStableFunc(lists, func(a, b []*assignment.Student) int { return len(a) - len(b) })
	students = slices.Clone(lists[0])
	for _, list := range lists[1:] {
		students = slices.DeleteFunc(students, func(s *assignment.Student) bool { return !slices.Contains(list, s) })
	}
	if len(students) == 0 {
		return distinct(slices.Concat(lists...)), false
	}
	return students, true
}

func distinct(students []*assignment.Student) []*assignment.Student {
	slices.SortFunc(students, func(a, b *assignment.Student) int { return strings.Compare(a.ID, b.ID) })
	return slices.Compact(students)
}
