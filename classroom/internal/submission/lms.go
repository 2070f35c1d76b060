package submission

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// LMSName is what the name of a file or folder in a Canvas or Moodle download says about its student.
type LMSName struct {
	Name   string // empty in an anonymous download
	UserID string // Canvas's own id for the student
	Number string // Moodle's number for the participant, which is seldom an id of theirs, or Canvas's anonymous id
	Late   bool   // Canvas says so
}

var (
	moodleName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_(?:file_)?`) })
	canvasName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:(LATE_)?anon_([^_]+)|([^_]+)_((?i:late_))?(\d+))_(?:\d+_|text\.|link\.)`)
	})
)

// ReadLMSName returns the zero LMSName for a name that neither system gives. The rest is what the student called the file.
func ReadLMSName(name string) (lms LMSName, rest string) {
	if strings.Count(name, "_") < 2 {
		return lms, name
	}
	if match := moodleName().FindStringSubmatch(name); match != nil {
		lms = LMSName{Name: match[1], Number: match[2]}
		if slices.Contains([]string{"Participant", "参与者", "參與者", "Participante", "Teilnehmerin", "Teilnehmer"}, strings.TrimSpace(lms.Name)) { //nolint:misspell // Spanish
			lms.Name = ""
		}
		return lms, name[len(match[0]):]
	}
	if match := canvasName().FindStringSubmatch(name); match != nil {
		return LMSName{Name: match[3], UserID: match[5], Number: match[2], Late: match[1]+match[4] != ""}, name[len(match[0]):]
	}
	return lms, name
}

// LMS is what the outermost name that Canvas or Moodle gave says.
func (o Origin) LMS() LMSName {
	for _, name := range o.Names {
		if lms, _ := ReadLMSName(name); lms != (LMSName{}) {
			return lms
		}
	}
	return LMSName{}
}
