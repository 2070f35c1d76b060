package exam

import (
	"bytes"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/internal/i18n"
)

// A code is a version's letter, and then in Crockford's base 32: a check against slips of the hand, a digest of
// the questions, and the recipe as a list of numbers. Zeros at its end are left out, so a plain recipe is short.
const (
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	checkBytes   = 1
	digestBytes  = 2
	codeGroup    = 5
)

const (
	isGenerated = 1 << iota
	allowsRaces
	isSame
)

func codeEncoding() *base32.Encoding {
	return base32.NewEncoding(codeAlphabet).WithPadding(base32.NoPadding)
}

func writeCode(bank *exercises.Bank, recipe Recipe, version int, questions []*Question) string {
	body := digest(questions)
	for _, number := range recipe.numbers(bank) {
		body = binary.AppendUvarint(body, uint64(number))
	}
	body = append(body[:digestBytes], bytes.TrimRight(body[digestBytes:], "\x00")...)
	code := letter(version)
	digits := codeEncoding().EncodeToString(append(check(version, body), body...))
	groups := (len(digits) + codeGroup - 1) / codeGroup
	for i := range groups {
		code += "-" + digits[i*len(digits)/groups:(i+1)*len(digits)/groups]
	}
	return code
}

func check(version int, body []byte) []byte {
	sum := sha256.Sum256(append([]byte{byte(version)}, body...))
	return sum[:checkBytes:checkBytes]
}

// digest stands for what a sheet shows, and for nothing that it hides.
func digest(questions []*Question) []byte {
	hash := sha256.New()
	for _, q := range questions {
		fmt.Fprintf(hash, "%d %q %q", q.Style, q.Exercise.Program.Source, q.Shuffled)
		for _, answer := range q.Answers {
			fmt.Fprintf(hash, "%q", answer.Model.ID)
		}
		for _, option := range q.Options {
			fmt.Fprintf(hash, "%q", option.Lines)
		}
	}
	return hash.Sum(nil)[:digestBytes]
}

// topicIDs are those that a recipe's topics are numbered by. The generator knows only the built-in ones.
func (r Recipe) topicIDs(bank *exercises.Bank) []string {
	if r.Generated {
		bank = exercises.Builtin()
	}
	return bank.TopicIDs()
}

// exerciseIDs are the named exercises, as the bank spells them.
func (r Recipe) exerciseIDs(bank *exercises.Bank) []string {
	var ids []string
	for _, id := range r.IDs {
		if exercise, err := bank.Find(id); err == nil {
			ids = append(ids, exercise.ID)
		}
	}
	return ids
}

func (r Recipe) numbers(bank *exercises.Bank) []int {
	flags := 0
	for bit, set := range []bool{r.Generated, r.AllowRaces, r.Same} {
		if set {
			flags |= 1 << bit
		}
	}
	numbers := []int{r.Count, len(r.Seed)}
	for _, b := range []byte(r.Seed) {
		numbers = append(numbers, int(b))
	}
	numbers = append(numbers, r.Versions-1, int(r.Styles)-1, slices.Index(model.All, r.Model)+1, flags)
	for _, list := range [][]int{indexes(r.Topics, r.topicIDs(bank)), r.Levels, indexes(r.exerciseIDs(bank), bank.IDs())} {
		numbers = append(append(numbers, len(list)), list...)
	}
	return numbers
}

func indexes(names, all []string) []int {
	var found []int
	for _, name := range names {
		found = append(found, slices.IndexFunc(all, func(known string) bool { return strings.EqualFold(known, name) }))
	}
	return found
}

// Reprint sets again the one version that a code stands for.
func Reprint(e *engine.Engine, bank *exercises.Bank, code string) (*Exam, error) {
	version, body, ok := readCode(code)
	if !ok {
		return nil, i18n.Errorf("%q is not a worksheet's code. Check it against the page: it looks like A-4K7Q2-M9XPD. "+
			"For a sheet of an assignment, use --assignment and --student", code)
	}
	foreign := i18n.Errorf("the code %s is for other exercises than these. Use the same --pack and the same release of loopquiz that printed it", code)
	recipe, ok := readRecipe(body[digestBytes:], bank)
	if !ok || version >= recipe.Versions {
		return nil, foreign
	}
	exam, err := Set(e, bank, recipe)
	if err != nil || !bytes.Equal(digest(exam.Sheets[version].Questions), body[:digestBytes]) {
		return nil, foreign
	}
	return &Exam{Sheets: exam.Sheets[version : version+1]}, nil
}

// readCode takes any letter case and spacing, and the letters that look like digits.
func readCode(code string) (version int, body []byte, ok bool) {
	code = strings.ToUpper(strings.Join(strings.Fields(width.Narrow.String(code)), ""))
	if code == "" {
		return 0, nil, false
	}
	version = int(code[0]) - 'A'
	data, err := codeEncoding().DecodeString(strings.NewReplacer("-", "", "–", "", "O", "0", "I", "1", "L", "1").Replace(code[1:]))
	if err != nil || version < 0 || len(data) < checkBytes+digestBytes {
		return 0, nil, false
	}
	return version, data[checkBytes:], bytes.Equal(data[:checkBytes], check(version, data[checkBytes:]))
}

func readRecipe(data []byte, bank *exercises.Bank) (Recipe, bool) {
	const largest = 1 << 16
	in := &numberReader{Reader: bytes.NewReader(data)}
	var r Recipe
	r.Count = in.below(largest)
	for _, b := range in.list(1 << 8) {
		r.Seed += string([]byte{byte(b)})
	}
	r.Versions, r.Styles = in.below(MaxVersions)+1, Styles(in.below(int(allStyles))+1)
	if m := in.below(len(model.All) + 1); m > 0 {
		r.Model = model.All[m-1]
	}
	flags := in.below(2 * isSame)
	r.Generated, r.AllowRaces, r.Same = flags&isGenerated != 0, flags&allowsRaces != 0, flags&isSame != 0
	r.Topics = in.names(r.topicIDs(bank))
	r.Levels = in.list(largest)
	r.IDs = in.names(bank.IDs())
	return r, !in.failed
}

// numberReader reads zeros past the end of its data.
type numberReader struct {
	*bytes.Reader
	failed bool
}

func (r *numberReader) below(limit int) int {
	number, _ := binary.ReadUvarint(r)
	if number >= uint64(limit) {
		r.failed = true
		return 0
	}
	return int(number)
}

func (r *numberReader) list(limit int) []int {
	const longest = 1 << 12
	var list []int
	for range r.below(longest) {
		list = append(list, r.below(limit))
	}
	return list
}

func (r *numberReader) names(all []string) []string {
	var names []string
	for _, i := range r.list(len(all)) {
		if !r.failed {
			names = append(names, all[i])
		}
	}
	return names
}
