package classroom

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"loopquiz/internal/i18n"
)

// ReadPrevious reads the marks of an earlier run from its JSON report.
func ReadPrevious(path string) (map[string]Mark, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	marks := map[string]Mark{}
	decoder := json.NewDecoder(transform.NewReader(file, unicode.BOMOverride(transform.Nop))) // PowerShell's > writes UTF-16
	for {
		var record struct {
			Student string
			Mark
		}
		err := decoder.Decode(&record)
		switch {
		case errors.Is(err, io.EOF) && len(marks) > 0:
			return marks, nil
		case err != nil || record.Student == "":
			return nil, i18n.Errorf("%s is not what an earlier loopquiz grade wrote with --json or --results", path)
		}
		marks[record.Student] = record.Mark
	}
}

func (m Mark) differs(other Mark) bool {
	const noise = 1e-6
	return math.Abs(m.Score-other.Score) > noise || math.Abs(m.Max-other.Max) > noise
}

// compareWithResults notes the marks that differ from an earlier report's. A student who was not in it had no points.
func (m *Marks) compareWithResults(previous map[string]Mark) {
	m.Compared = true
	for _, r := range m.Results {
		before, found := previous[r.Student.ID]
		if !found || !r.HasMark() {
			before.Max = r.Max
		}
		r.Before, r.Changed = nil, before.differs(r.Mark)
		if !r.Changed {
			continue
		}
		r.Before = &before
		if !found {
			r.Was = Missing
		}
	}
}

// compareWithRecord notes the marks that this run has given, changed or taken away.
func (m *Marks) compareWithRecord(earlier map[string]studentRecord) {
	m.Compared = true
	for _, r := range m.Results {
		was := earlier[r.Student.ID]
		before := Mark{was.Score, cmp.Or(was.Max, r.Max)}
		r.Changed = was.Marked != r.HasMark() || was.Marked && before.differs(r.Mark) || (was.Status == Excused) != (r.Status == Excused)
		if !r.Changed {
			continue
		}
		r.Before = &before
		if !was.Marked {
			r.Was = cmp.Or(was.Status, Missing)
		}
	}
}
