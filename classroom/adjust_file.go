package classroom

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/roster"
	"loopquiz/classroom/internal/sheet"
	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// GroupPrefix starts the name, in the student column, of all who gave one wrong answer.
const GroupPrefix = "answer:"

// adjustmentReader reads a table with the columns student, question, score and reason.
type adjustmentReader struct {
	assignment                       *assignment.Assignment
	index                            *roster.Index
	student, question, score, reason int
}

// ReadAdjustments reads the teacher's file. Any row that is not clear is an error.
func ReadAdjustments(path string, encoding Encoding, a *assignment.Assignment) (Adjustments, error) {
	r := adjustmentReader{assignment: a, index: roster.NewIndex(a.Students)}
	t, err := table.Read(path, encoding, table.Header{Is: r.findColumns, Want: i18n.M("the columns student, question, score and reason")})
	if err != nil {
		return Adjustments{}, err
	}
	r.findColumns(t.Header)
	var all Adjustments
	byTarget := map[target][]adjustment{}
	for _, row := range t.Rows {
		if strings.HasPrefix(row.Cell(0), "# ") {
			continue
		}
		next, err := r.read(row)
		next.From, next.place = filepath.Base(path), Place{Path: path, Line: row.Line}
		if i := slices.IndexFunc(byTarget[next.target], next.supersedes); err == nil && i >= 0 {
			err = i18n.Errorf("line %d already adjusts this mark", byTarget[next.target][i].place.Line)
		}
		if err := cmp.Or(t.Shifted(row), err); err != nil {
			return Adjustments{}, t.At(row, err)
		}
		all.rows = append(all.rows, next)
		byTarget[next.target] = append(byTarget[next.target], next)
	}
	return all, nil
}

func (r *adjustmentReader) findColumns(header table.Row) bool {
	r.student = header.Column(slices.Concat(roster.IDHeadings, []string{"student", "学生"})...)
	r.question = header.Column("question", "题号", "题目")
	r.score = header.Column("score", "points", "mark", "得分", "分数")
	r.reason = header.Column("reason", "原因", "理由")
	return min(r.student, r.question, r.score, r.reason) >= 0
}

func (r *adjustmentReader) read(row table.Row) (a adjustment, err error) {
	a.Reason = row.Cell(r.reason)
	if a.target, err = r.target(row); err != nil {
		return a, err
	}
	if err := r.readAction(row.Cell(r.score), &a); err != nil {
		return a, err
	}
	isTotal := a.Question == 0 && a.Group == ""
	switch {
	case a.Action == undo:
	case a.Reason == "":
		err = i18n.Errorf("an adjustment needs a reason")
	case a.Action == drop && (a.Student != "" || a.Question == 0):
		err = i18n.Errorf("to drop a question, give its number and leave the student empty")
	case a.Action == excuse && a.Student == "":
		err = i18n.Errorf("name the student to excuse")
	case a.Action == extend && (!isTotal || r.assignment.Due.IsZero()):
		err = i18n.Errorf("an extension needs an assignment with a deadline, and an empty question")
	case a.Action == accept && isTotal:
		err = i18n.Errorf("name the question, or the group of answers, to accept")
	case a.Action == setScore && a.target == target{}:
		err = i18n.Errorf("name a student, a question or both")
	}
	return a, err
}

// readAction reads the score column. A spreadsheet drops the sign of +1 unless the cell is text, so words serve too.
func (r *adjustmentReader) readAction(cell string, a *adjustment) (err error) {
	text := strings.ToLower(strings.TrimLeft(norm.NFKC.String(cell), "'="))
	switch text {
	case "drop", "作废":
		a.Action = drop
	case "excuse", "excused", "ex", "免做", "免考":
		a.Action = excuse
	case "accept", "接受":
		a.Action = accept
	case "undo", "撤销":
		a.Action = undo
	default:
		if a.Action, a.Points, err = readPoints(text); err != nil {
			a.Action = extend
			a.Until, err = table.Deadline(text, cmp.Or(r.assignment.Due.Time, time.Now()).Location())
		}
	}
	if err != nil {
		return i18n.Errorf("the score must be points (2, +1 or -0.5), a new deadline (2027-03-01), or drop, excuse, accept or undo; not %q", clip(cell))
	}
	return nil
}

func readPoints(text string) (action, float64, error) {
	signs := map[string]float64{"+": 1, "add": 1, "plus": 1, "加": 1, "-": -1, "−": -1, "–": -1, "minus": -1, "减": -1, "扣": -1}
	for prefix, sign := range signs {
		if number, found := strings.CutPrefix(text, prefix); found {
			points, err := table.Points(strings.TrimSpace(strings.TrimSuffix(number, "分")))
			return addScore, sign * points, err
		}
	}
	points, err := table.Points(text)
	return setScore, points, err
}

func (r *adjustmentReader) target(row table.Row) (t target, err error) {
	id := roster.Unquote(row.Cell(r.student))
	if group, found := strings.CutPrefix(strings.ToLower(id), GroupPrefix); found { // which tells the question too
		return target{Group: strings.TrimSpace(group)}, nil
	}
	if id != "" && id != "*" {
		o := finder{Index: r.index}.among(r.index.Find(id), id, -1)
		if o.student == nil {
			return t, i18n.Errorf("%v", o.doubt)
		}
		t.Student = o.student.ID
	}
	text := row.Cell(r.question)
	if text == "" || strings.EqualFold(text, "total") {
		return t, nil
	}
	if t.Question, _ = sheet.QuestionNumber(text); t.Question == 0 {
		t.Question, _ = strconv.Atoi(roster.Normalize(text))
	}
	if t.Question < 1 || t.Question > len(r.assignment.Questions) {
		return t, i18n.Errorf("there is no question %q. The questions are 1 to %d", clip(text), len(r.assignment.Questions))
	}
	return t, nil
}
