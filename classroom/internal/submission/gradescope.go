package submission

import (
	"encoding/json"

	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// GradescopeHandles reads who submitted from Gradescope's submission_metadata.json: addresses and student ids.
// It leaves out names, which students can change.
func GradescopeHandles(path string) ([]string, error) {
	const limit = 16 << 20
	text, err := textfile.ReadFile(path, limit)
	if err != nil {
		return nil, err
	}
	var metadata struct {
		Users []struct{ Email, SID string }
	}
	_ = json.Unmarshal([]byte(text), &metadata) // a field of another type is no reason to lose the rest
	var handles []string
	for _, user := range metadata.Users {
		for _, handle := range []string{user.Email, user.SID} {
			if handle != "" {
				handles = append(handles, handle)
			}
		}
	}
	if handles == nil {
		return nil, i18n.Errorf("%s names no user. It should be Gradescope's submission_metadata.json", path)
	}
	return handles, nil
}
