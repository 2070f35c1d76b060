package roster

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const maxFolderBytes = 120

// Folders are the folder names that a class uses.
type Folders map[string]bool

// Take reserves a name. It fails if the name is unsafe, or if Windows or macOS would confuse it with another.
func (f Folders) Take(name string) bool {
	key := cases.Fold().String(norm.NFC.String(name))
	if f[key] || !isSafe(name) {
		return false
	}
	f[key] = true
	return true
}

// Give reserves a folder for a student: the id itself if it can be, or else a tamed id with a suffix.
func (f Folders) Give(s *Student) {
	const keptLetters = 24
	tamed := []rune(strings.Join(words(s.ID), "_"))
	for attempt := 0; !f.Take(s.FolderName()); attempt++ {
		suffix := sha256.Sum256(fmt.Append(nil, attempt, s.ID))
		s.Folder = fmt.Sprintf("%s_%x", string(tamed[:min(len(tamed), keptLetters)]), suffix[:3])
	}
}

func isSafe(name string) bool {
	forbidden := func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`/\:*?"<>|`, r) }
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	isPort := len(stem) == 4 && slices.Contains([]string{"com", "lpt"}, stem[:3]) && isNumber(stem[3:])
	return name != "" && len(name) <= maxFolderBytes && !strings.ContainsFunc(name, forbidden) &&
		strings.Trim(name, ". ") == name && !strings.ContainsAny(name[:1], "-~") &&
		!isPort && !slices.Contains([]string{"con", "prn", "aux", "nul", "__macosx", "node_modules"}, stem)
}
