package answer

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"
)

// emptyItem stands for an empty line in a list that has been rewritten with one item a line.
const emptyItem = `""`

var quotedItem = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|“[^”\n]*”|‘[^’\n]*’|「[^」\n]*」|` + "`[^`\n]+`")
})

// unquoteList rewrites a list of quoted items, such as a JSON array, with one item a line.
func unquoteList(answer string) (string, bool) {
	if !strings.ContainsAny(answer, "\"'`“‘「") {
		return "", false
	}
	var items []string
	end := 0
	for _, place := range quotedItem().FindAllStringIndex(answer, -1) {
		if marks := marksIn(answer[end:place[0]]); marks != "" && (end == 0 || marks != listMarks(marks)) {
			return "", false
		}
		items = append(items, unquote(answer[place[0]:place[1]]))
		end = place[1]
	}
	return joinItems(items), len(items) > 0 && marksIn(answer[end:]) == ""
}

// marksIn is what stands between two items, but for spaces and the brackets of a list.
func marksIn(between string) string {
	t := newText(between)
	return strings.Trim(t.folded(0, len(t.chars)), "[]\n")
}

func unquote(quoted string) string {
	var item string
	if json.Unmarshal([]byte(quoted), &item) == nil {
		return item
	}
	runes := []rune(quoted)
	return strings.ReplaceAll(string(runes[1:len(runes)-1]), `\'`, `'`)
}

func joinItems(items []string) string {
	for i, item := range items {
		if strings.TrimSpace(item) == "" {
			items[i] = emptyItem
		}
	}
	return strings.Join(items, "\n")
}
