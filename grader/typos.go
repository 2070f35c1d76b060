package grader

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"loopquiz/grader/internal/answer"
	"loopquiz/grader/internal/reason"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
)

// Typo is a word of an answer that the program never prints.
type Typo struct {
	Typed   string `json:"typed"`
	Nearest string `json:"nearest"` // the line that was probably meant
}

// Question asks the learner whether they meant the nearest line.
func (t Typo) Question() Sentences {
	return Sentences{
		i18n.M("The program never prints %s.", reason.Code(t.Typed)),
		i18n.M("That may be a typo: did you mean %s?", reason.Code(t.Nearest)),
	}
}

// Past these bounds, more suggestions would be slow and help nobody.
const (
	maxTypos       = 5
	maxSuggestions = 2000
)

var (
	loggedLiteral = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:log|info)\(\s*(?:'([^'\\\n]+)'|"([^"\\\n]+)"|` + "`([^`$\\\\\n]+)`" + `|(\d+))\s*\)`)
	})
	value = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)-?\d+|\b(?:true|false|undefined|null|NaN)\b|\s`)
	})
)

// writtenLines finds the lines that stand in the source just as they would be printed, each with its line number.
// The program need not ever print them.
func writtenLines(source string) map[string]int {
	written := map[string]int{}
	number := 0
	for line := range strings.Lines(source) {
		number++
		code := strings.TrimSpace(line)
		if strings.HasPrefix(code, "//") || !strings.Contains(code, "log(") && !strings.Contains(code, "info(") {
			continue
		}
		for _, match := range loggedLiteral().FindAllStringSubmatch(code, -1) {
			if text := strings.Join(match[1:], ""); written[text] == 0 {
				written[text] = number
			}
		}
	}
	return written
}

// typos pairs unknown words with the nearest lines. A wrong value, such as `0` where the program computes `3`,
// is a wrong prediction and no typo: to suggest the right one would give the answer away.
func (k *Key) typos(reading answer.Reading, output []string) []Typo {
	if len(reading.Unknown) == 0 {
		return nil
	}
	// Of two lines that are equally near, the one that the answer lacks was meant.
	lines := output[:min(len(output), maxSuggestions)]
	given := reading.Lines[:min(len(reading.Lines), maxSuggestions)]
	lines = append(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(given, line) }), lines...)

	var typos []Typo
	for _, typed := range reading.Unknown[:min(len(reading.Unknown), maxTypos)] {
		isWrongValue := func(line string) bool { return k.written()[line] == 0 && differInValues(typed, line) }
		typo := Typo{typed, suggest.Nearest(typed, lines)}
		if typo.Nearest != "" && !slices.ContainsFunc(lines, isWrongValue) && !slices.Contains(typos, typo) {
			typos = append(typos, typo)
		}
	}
	return typos
}

// differInValues reports whether two lines are the same but for numbers, booleans and the like.
func differInValues(a, b string) bool {
	return b != "" && strings.EqualFold(value().ReplaceAllString(a, ""), value().ReplaceAllString(b, ""))
}
