package submission

import (
	"encoding/json"
	"time"

	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// ReadGradescope reads who submitted, and when, from Gradescope's submission_metadata.json. A group has several users.
// Each is given as an address and a student id. Names are left out, since students can change them.
func ReadGradescope(path string) (users [][]string, created time.Time, err error) {
	const limit = 16 << 20
	text, err := textfile.ReadFile(path, limit)
	if err != nil {
		return nil, created, err
	}
	var metadata struct {
		Users     []struct{ Email, SID string }
		CreatedAt string `json:"created_at"`
	}
	_ = json.Unmarshal([]byte(text), &metadata) // a field of another type is no reason to lose the rest
	for _, user := range metadata.Users {
		var handles []string
		for _, handle := range []string{user.Email, user.SID} {
			if handle != "" {
				handles = append(handles, handle)
			}
		}
		if handles != nil {
			users = append(users, handles)
		}
	}
	if users == nil {
		return nil, created, i18n.Errorf("%s names no user. It should be Gradescope's submission_metadata.json", path)
	}
	created, _ = time.Parse(time.RFC3339, metadata.CreatedAt)
	return users, created.Truncate(time.Second), nil
}
