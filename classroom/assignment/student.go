package assignment

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/internal/table"
	"loopquiz/internal/i18n"
)

// These are far above any real id or name.
const (
	maxFieldBytes  = 256
	maxFolderBytes = 120
)

// Student is one row of a roster.
type Student struct {
	ID      string   `yaml:"id"`
	Name    string   `yaml:"name,omitempty"`
	Aliases []string `yaml:"also,omitempty"`   // an email address, a login, an LMS id
	Folder  string   `yaml:"folder,omitempty"` // set where the id cannot be the name of a folder
}

// FolderName names the student's folder and files. No classmate has the same, on any file system.
func (s *Student) FolderName() string { return cmp.Or(s.Folder, s.ID) }

// Label is the id, and the name if there is one.
func (s *Student) Label() string { return strings.TrimSpace(s.ID + " " + s.Name) }

// Email is the student's address, or "".
func (s *Student) Email() string {
	for _, handle := range append([]string{s.ID}, s.Aliases...) {
		if table.IsAddress(handle) {
			return handle
		}
	}
	return ""
}

// Check says why a student cannot be on a roster, if that is so.
func (s *Student) Check() error {
	switch {
	case s.ID == "":
		return i18n.Errorf("the student has no id")
	case strings.ContainsFunc(s.ID, unicode.IsControl):
		return i18n.Errorf("the id %q holds a line break or a control character", s.ID[:min(len(s.ID), maxFieldBytes)])
	case len(s.ID) > maxFieldBytes || len(s.Name) > maxFieldBytes:
		return i18n.Errorf("an id or a name may be at most %d bytes long", maxFieldBytes)
	}
	return nil
}

func checkStudents(students []*Student) error {
	ids, taken := map[string]bool{}, folders{}
	for _, s := range students {
		if err := s.Check(); err != nil {
			return err
		}
		if ids[s.ID] || !taken.take(s.FolderName()) {
			return i18n.Errorf("the student %q is listed twice or has no usable folder. Add students with loopquiz assign", s.ID)
		}
		ids[s.ID] = true
	}
	return nil
}

// Admit adds new students. Each gets a folder: the id itself if it can be one, or else a safe form of it with a suffix.
func (a *Assignment) Admit(joiners []*Student) {
	const keptLetters = 24
	taken := folders{}
	for _, s := range a.Students {
		taken.take(s.FolderName())
	}
	for _, s := range joiners {
		words := strings.FieldsFunc(norm.NFKC.String(s.ID), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		safe := []rune(strings.Join(words, "_"))
		for attempt := 0; !taken.take(s.FolderName()); attempt++ {
			suffix := sha256.Sum256(fmt.Append(nil, attempt, s.ID))
			s.Folder = fmt.Sprintf("%s_%x", string(safe[:min(len(safe), keptLetters)]), suffix[:3])
		}
	}
	a.Students = append(a.Students, joiners...)
}

// folders are the folder names that a class uses.
type folders map[string]bool

// take reserves a name. It fails if the name is unsafe, or if Windows or macOS would confuse it with another.
func (f folders) take(name string) bool {
	key := cases.Fold().String(norm.NFC.String(name))
	if f[key] || !isSafe(name) {
		return false
	}
	f[key] = true
	return true
}

func isSafe(name string) bool {
	forbidden := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	isPort := len(stem) == 4 && slices.Contains([]string{"com", "lpt"}, stem[:3]) && unicode.IsDigit(rune(stem[3]))
	return name != "" && len(name) <= maxFolderBytes && !strings.ContainsFunc(name, forbidden) &&
		strings.Trim(name, ". ") == name && !strings.ContainsAny(name[:1], "-~") &&
		!isPort && !slices.Contains([]string{"con", "prn", "aux", "nul", "__macosx", "node_modules"}, stem)
}
