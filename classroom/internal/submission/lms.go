package submission

import (
	"regexp"
	"strings"
	"sync"
)

// LMSName is what the name of a file or folder in a Canvas or Moodle download says about its student.
type LMSName struct {
	Name   string
	UserID string // Canvas's own id for the student
	Number string // Moodle's number for the participant, which is seldom an id of theirs
}

var (
	moodleName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_`) })
	canvasName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([^_]+)_(?i:late_)?(\d+)_(?:\d+_.|text\.|link\.)`) })
)

// ReadLMSName returns the zero LMSName for a name that neither system gives.
func ReadLMSName(name string) LMSName {
	if strings.Count(name, "_") < 2 {
		return LMSName{}
	}
	if match := moodleName().FindStringSubmatch(name); match != nil {
		return LMSName{Name: match[1], Number: match[2]}
	}
	if match := canvasName().FindStringSubmatch(name); match != nil {
		return LMSName{Name: match[1], UserID: match[2]}
	}
	return LMSName{}
}
