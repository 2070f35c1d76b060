package grader

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"loopquiz/internal/tokens"
)

var sourceWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\.?[\pL_$#][\pL\d_$]*|[^\s;]`) })

// Fingerprint is equal for two solutions that differ only in comments, layout, quotes and the names of their variables.
func Fingerprint(source string) string {
	code := []byte(source)
	kinds := tokens.Classify(source, false)
	for i, kind := range kinds {
		if kind == tokens.Comment {
			code[i] = ' '
		} else if kind == tokens.String && code[i] == '"' {
			code[i] = '\''
		}
	}
	numbers := map[string]int{}
	var words []string
	for _, at := range sourceWord().FindAllIndex(code, -1) {
		word := string(code[at[0]:at[1]])
		if kinds[at[0]] == tokens.Plain && isVariable(word) {
			if numbers[word] == 0 {
				numbers[word] = len(numbers) + 1
			}
			word = "$" + strconv.Itoa(numbers[word])
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// isVariable leaves out classes, and the timer functions, which tell solutions apart.
func isVariable(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	lowercase := unicode.In(first, unicode.Ll, unicode.Lo) || strings.ContainsRune("_$#", first)
	return lowercase && !strings.HasSuffix(word, "Timeout") && !strings.HasSuffix(word, "Interval")
}
