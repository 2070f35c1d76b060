package realrun

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine"
	"loopquiz/internal/i18n"
	"loopquiz/internal/safefile"
	"loopquiz/internal/textfile"
)

// recording is what one runtime printed for a program, in the format of the engine's corpus.
type recording struct {
	Version string          `json:"version"`
	Runs    int             `json:"runs"`
	Orders  []recordedOrder `json:"orders"`
}

type recordedOrder struct {
	Count    int      `json:"count"`
	ExitCode int      `json:"exitCode"`
	Lines    []string `json:"lines"`
}

// Record saves a program in a folder, and adds a report's real runs to the NAME.json beside it.
func Record(dir string, program engine.Program, report Report) error {
	if !report.compared() {
		return nil
	}
	made := recording{Version: report.Runtime.Version, Runs: report.Runs}
	for _, seen := range report.Seen {
		if !seen.Predicted && seen.Calm == 0 && report.Status == Agreed {
			made.Runs -= seen.Count // it shows only how busy the machine was
			continue
		}
		if hasObjects(seen.Lines) {
			return i18n.Errorf("%s logs objects, which a browser does not turn into text, so it cannot be recorded", report.Program)
		}
		made.Orders = append(made.Orders, recordedOrder{seen.Count, seen.ExitCode, seen.Lines})
	}
	source := filepath.Join(dir, fileName(program))
	if err := saveProgram(source, program.JavaScript()); err != nil {
		return err
	}
	path := strings.TrimSuffix(source, ending(program)) + ".json"
	recordings, err := readRecordings(path)
	if err != nil {
		return err
	}
	recordings[report.Runtime.ID] = made
	return writeRecordings(path, recordings)
}

func saveProgram(path, source string) error {
	saved, err := textfile.ReadOrdinary(path, engine.MaxSourceBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return safefile.WriteBytes(path, []byte(source))
	case err == nil && saved != source:
		return i18n.Errorf("%s holds another program; record into another folder", path)
	}
	return err
}

func readRecordings(path string) (map[string]recording, error) {
	recordings := map[string]recording{}
	content, err := textfile.ReadOrdinary(path, maxOutputBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return recordings, nil
	} else if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&recordings); err != nil || recordings == nil {
		return nil, i18n.Errorf("%s is not a recording; record into another folder", path)
	}
	return recordings, nil
}

// writeRecordings gives each runtime a line, the oldest Node first.
func writeRecordings(path string, recordings map[string]recording) error {
	var lines []string
	for _, id := range slices.SortedFunc(maps.Keys(recordings), func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }) {
		var line strings.Builder
		encoder := json.NewEncoder(&line)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(recordings[id]); err != nil {
			return err
		}
		lines = append(lines, strconv.Quote(id)+": "+strings.TrimSpace(line.String()))
	}
	return safefile.WriteBytes(path, []byte("{\n"+strings.Join(lines, ",\n")+"\n}\n"))
}
