package classroom

import (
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

// compare records the marks that differ from an earlier run's. A student who was not in it had no points.
func compare(marks *Marks, previous map[string]Mark) {
	const noise = 1e-6
	marks.Compared = true
	for _, r := range marks.Results {
		before, found := previous[r.Student.ID]
		if !found {
			before.Max = r.Max
		}
		r.Before = nil
		if math.Abs(before.Score-r.Score) > noise || math.Abs(before.Max-r.Max) > noise && r.HasMark() {
			r.Before = &before
		}
	}
}
