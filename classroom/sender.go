package classroom

import (
	"encoding/json"
	"slices"
	"time"

	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// Sender is one student, or the members of a group. Each is given by ids, logins or addresses.
type Sender struct {
	Members [][]string
	Time    time.Time // zero if it is not known
}

// ReadGradescope reads who submitted, and when, from Gradescope's submission_metadata.json.
// Names are left out, since students can change them.
func ReadGradescope(path string) (from Sender, err error) {
	const limit = 16 << 20
	text, err := textfile.ReadFile(path, limit)
	if err != nil {
		return from, err
	}
	var metadata struct {
		Users     []struct{ Email, SID string }
		CreatedAt string `json:"created_at"`
	}
	_ = json.Unmarshal([]byte(text), &metadata) // a field of another type is no reason to lose the rest
	for _, user := range metadata.Users {
		handles := slices.DeleteFunc([]string{user.Email, user.SID}, func(handle string) bool { return handle == "" })
		if len(handles) > 0 {
			from.Members = append(from.Members, handles)
		}
	}
	if from.Members == nil {
		return from, i18n.Errorf("%s names no user. It should be Gradescope's submission_metadata.json", path)
	}
	created, _ := time.Parse(time.RFC3339, metadata.CreatedAt)
	from.Time = created.Truncate(time.Second)
	return from, nil
}
