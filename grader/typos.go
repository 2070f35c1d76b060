package grader

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"loopquiz/grader/internal/answer"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
)

// Typo is a word of an answer that the program never prints.
type Typo struct {
	Typed   string `json:"typed"`
	Nearest string `json:"nearest"` // the line that was probably meant, or "" if none is like it
}

// Question asks the learner whether they meant the nearest line.
func (t Typo) Question() Sentences {
	claim := i18n.M("The program never prints %s.", timeline.Code(t.Typed))
	if t.Nearest == "" {
		return Sentences{claim}
	}
	return Sentences{claim, i18n.M("That may be a typo: did you mean %s?", timeline.Code(t.Nearest))}
}

// Past these bounds, more suggestions would be slow and help nobody.
const (
	maxTypos       = 5
	maxSuggestions = 2000
	maxCompared    = 200 // bytes of a line
)

var (
	loggedLiteral = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:log|info|alert)\(\s*(?:'([^'\\\n]+)'|"([^"\\\n]+)"|` + "`([^`$\\\\\n]+)`" + `|(\d+))\s*\)`)
	})
	value = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)-?\d+|\b(?:true|false|undefined|null|NaN|pending|fulfilled|rejected)\b|\s`)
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
		if strings.HasPrefix(code, "//") || !strings.Contains(code, "log(") && !strings.Contains(code, "info(") && !strings.Contains(code, "alert(") {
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
	lines := output[:min(len(output), maxSuggestions)]
	given := reading.Lines[:min(len(reading.Lines), maxSuggestions)]
	lacking := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(given, line) })

	var typos []Typo
	for _, typed := range reading.Unknown[:min(len(reading.Unknown), maxTypos)] {
		isWrongValue := func(line string) bool { return k.written()[line] == 0 && differInValues(typed, line) }
		typo := Typo{typed, cmp.Or(nearestAlike(typed, lacking), nearestAlike(typed, lines))}
		isOtherValue := k.written()[typo.Nearest] == 0 && isMadeOfWordsIn(k.Program.Source, typed)
		isOtherValue = isOtherValue || answer.IsError(typed) || strings.ContainsAny(typed, "[{") || hasOtherWord(typed, typo.Nearest)
		if !isOtherValue && !slices.ContainsFunc(lines, isWrongValue) && !slices.Contains(typos, typo) {
			typos = append(typos, typo)
		}
	}
	return typos
}

// hasOtherWord reports whether a text is a line but for one word or value, which is too unlike the line's for a slip.
func hasOtherWord(typed, line string) bool {
	given, printed := wordsOf(strings.ToLower(typed)), wordsOf(strings.ToLower(line))
	if len(given) != len(printed) || len(given) < 2 {
		return false
	}
	same := 0
	for i, word := range given {
		if word == printed[i] {
			same++
		} else if isSlip(word, printed[i]) {
			return false
		}
	}
	return same > 0 && same < len(given)
}

func isSlip(typed, word string) bool {
	size := utf8.RuneCountInString(word)
	return len(word) <= maxCompared && (areAnagrams(typed, word) || size > 2 && levenshtein.ComputeDistance(typed, word) <= max(1, size/4))
}

func areAnagrams(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// isMadeOfWordsIn reports whether a text has words, all of which are values or stand in the source, so that none is misspelt.
func isMadeOfWordsIn(source, text string) bool {
	known, words := wordsOf(source), wordsOf(text)
	isStrange := func(word string) bool { return !slices.Contains(known, word) && value().FindString(word) != word }
	return len(words) > 0 && !slices.ContainsFunc(words, isStrange)
}

// nearestAlike is the nearest of the lines that a word could be a slip for, or "".
func nearestAlike(typed string, lines []string) string {
	return suggest.Nearest(typed, slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !areAlike(typed, line) }))
}

// areAlike reports whether two texts agree in half their letters, have the same ones, or one is part of the other.
func areAlike(a, b string) bool {
	a, b = strings.ToLower(a[:min(len(a), maxCompared)]), strings.ToLower(b[:min(len(b), maxCompared)])
	sizeA, sizeB := utf8.RuneCountInString(a), utf8.RuneCountInString(b)
	shorter, longer := min(sizeA, sizeB), max(sizeA, sizeB)
	isPart := shorter > 2 && (strings.Contains(a, b) || strings.Contains(b, a))
	return shorter > 0 && (isPart || sizeA == sizeB && areAnagrams(a, b) || levenshtein.ComputeDistance(a, b) <= longer/2)
}

// differInValues reports whether two lines are the same but for numbers, booleans and the like.
func differInValues(a, b string) bool {
	return b != "" && strings.EqualFold(value().ReplaceAllString(a, ""), value().ReplaceAllString(b, ""))
}
