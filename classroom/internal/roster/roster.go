// Package roster holds the students of a class, and finds the one that a name, an id or an address stands for.
package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"loopquiz/classroom/assignment"
	"loopquiz/classroom/internal/table"
)

// Student is one row of a roster.
type Student = assignment.Student

// Index finds students. A search returns all who fit equally well, so that no caller guesses by accident.
type Index struct {
	exact, normalized, mailboxes, names, words map[string][]*Student
}

// NewIndex indexes a class.
func NewIndex(students []*Student) *Index {
	table := func() map[string][]*Student { return make(map[string][]*Student, len(students)) }
	x := &Index{table(), table(), table(), table(), table()}
	for _, s := range students {
		add(x.exact, s.ID, s)
		add(x.exact, s.Folder, s)
		for _, handle := range append([]string{s.ID, s.Folder}, s.Aliases...) {
			add(x.normalized, Normalize(handle), s)
			add(x.mailboxes, Normalize(mailbox(handle)), s)
			add(x.words, phrase(words(handle)), s)
		}
		for _, name := range nameKeys(s.Name) {
			add(x.names, name, s)
		}
		add(x.words, phrase(words(s.Name)), s)
	}
	return x
}

func add(index map[string][]*Student, key string, s *Student) {
	if have := index[key]; key != "" && (len(have) == 0 || have[len(have)-1] != s) {
		index[key] = append(have, s)
	}
}

// ByID finds students by id or alias: as it is written, or else as a spreadsheet or a typist may have changed it.
func (x *Index) ByID(id string) []*Student {
	return firstFound(x.exact[id], x.normalized[Normalize(id)], x.normalized[Normalize(mailbox(id))], x.mailboxes[Normalize(id)])
}

// ByRepository finds the student whose repository OWNER/NAME is. GitHub Classroom ends the name with a dash and the login,
// of which the longest counts, and a fork has the student as its owner.
func (x *Index) ByRepository(repository string) []*Student {
	owner, name, found := strings.Cut(repository, "/")
	if !found {
		return nil
	}
	for ; found; _, name, found = strings.Cut(name, "-") {
		if students := x.ByID(name); len(students) > 0 && !IsTooShort(name) {
			return students
		}
	}
	return x.ByID(owner)
}

// WithSimilarID finds the students whose ids differ from this one at most in case or leading zeros.
func (x *Index) WithSimilarID(id string) []*Student {
	return slices.DeleteFunc(slices.Clone(x.normalized[Normalize(id)]), func(s *Student) bool { return Normalize(s.ID) != Normalize(id) })
}

// WithSimilarHandle finds all the students who have this as an id or as an alias, in any spelling.
func (x *Index) WithSimilarHandle(id string) []*Student { return x.normalized[Normalize(id)] }

// ByName finds students by name, with the family name first or last.
func (x *Index) ByName(name string) []*Student {
	// A roster writes 张三 with no space to turn it at, and Moodle writes 三 张.
	for _, key := range nameKeys(name) {
		if found := x.names[key]; found != nil {
			return found
		}
	}
	return nil
}

// Find is ByID, or else ByName.
func (x *Index) Find(text string) []*Student { return firstFound(x.ByID(text), x.ByName(text)) }

// Mention is a student's id, alias or name inside a longer text.
type Mention struct {
	Student  *Student
	TooShort bool // see IsTooShort
}

// IsTooShort reports whether a word is so short that it may well mean something else than a student, as in "week-1".
func IsTooShort(word string) bool { return len(word) < 2 || len(word) < 4 && isNumber(word) }

// Mentions finds the students that a text such as "hw1-ann" or "2024001张三" names. Longer matches hide shorter ones.
func (x *Index) Mentions(text string) []Mention {
	const longestPhrase = 8
	var mentions []Mention
	list := words(text)
	for start := 0; start < len(list); start++ {
		for end := min(len(list), start+longestPhrase); end > start; end-- {
			key := phrase(list[start:end])
			found := x.words[key]
			for _, s := range found {
				mentions = append(mentions, Mention{s, IsTooShort(key)})
			}
			if found != nil {
				start = end - 1
				break
			}
		}
	}
	return mentions
}

func firstFound(lists ...[]*Student) []*Student {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	return nil
}

// Normalize returns what is left of an id when case, full-width forms and a spreadsheet's changes to numbers are set aside.
func Normalize(id string) string {
	id = strings.ToLower(strings.TrimSpace(norm.NFKC.String(id)))
	if number := strings.TrimSuffix(id, ".0"); isNumber(number) {
		return cmp.Or(strings.TrimLeft(number, "0"), "0")
	}
	return id
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// mailbox is the part of an email address before the @, or "" for any other text.
func mailbox(address string) string {
	if box, _, found := strings.Cut(address, "@"); found {
		return box
	}
	return ""
}

// nameKeys turns a name round at each of its spaces, since systems differ on which part comes first.
func nameKeys(name string) []string {
	const longestName = 8
	parts := strings.Fields(strings.ReplaceAll(name, ",", " "))
	keys := make([]string, min(len(parts), longestName))
	for i := range keys {
		keys[i] = table.Key(strings.Join(slices.Concat(parts[i:], parts[:i]), ""))
	}
	return keys
}

// words cuts text at punctuation, and where Chinese characters begin or end.
func words(text string) []string {
	var spaced strings.Builder
	wasHan := false
	for _, r := range norm.NFKC.String(text) {
		if isHan := unicode.Is(unicode.Han, r); isHan != wasHan {
			wasHan = isHan
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func phrase(words []string) string { return strings.ToLower(strings.Join(words, " ")) }
