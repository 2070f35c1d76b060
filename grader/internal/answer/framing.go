package answer

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// emptyItem stands for an empty line in a list that has been rewritten with one item a line.
const emptyItem = `""`

var (
	framing = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("(?m)^(?:```|~~~)[a-z]*\r?$|" + `\n[ \t]+at (?:[^\n{}]*(?:\)|:\d+)|<anonymous>)`)
	})
	quotedItem = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|“[^”\n]*”|‘[^’\n]*’|「[^」\n]*」|` + "`[^`\n]+`")
	})
)

// withoutFraming drops Markdown fences, and the stack of an error, which may stand in the middle of a value.
func (r *Reader) withoutFraming(typed string) string {
	if !containsAny(typed, "```", "~~~", " at ") {
		return typed
	}
	return framing().ReplaceAllStringFunc(typed, func(found string) string {
		if r.byText[strings.TrimPrefix(found, "\n")] != nil {
			return found
		}
		return ""
	})
}

// withoutProgram drops the program itself, which a console shows above its output.
func (r *Reader) withoutProgram(typed string) string {
	const shortest = 20 // a shorter source could be its own output
	if len(r.program.Source) < shortest || len(typed) < len(r.program.Source)/2 || len(typed) > longestProse {
		return typed
	}
	all, source := newText(typed), newText(r.program.Source)
	isLineEnd := func(c char) bool { return c.folded == '\n' }
	all.chars, source.chars = slices.DeleteFunc(all.chars, isLineEnd), slices.DeleteFunc(source.chars, isLineEnd)
	before, _, found := strings.Cut(all.String(), source.String())
	if !found || len(source.chars) < shortest {
		return typed
	}
	start := len([]rune(before))
	return typed[:all.chars[start].start] + typed[all.chars[start+len(source.chars)-1].end:]
}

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
func marksIn(between string) string { return strings.Trim(newText(between).String(), "[]\n") }

func unquote(quoted string) string {
	var text string
	if json.Unmarshal([]byte(quoted), &text) == nil {
		return text
	}
	runes := []rune(quoted)
	return strings.ReplaceAll(string(runes[1:len(runes)-1]), `\'`, `'`)
}

func joinItems(items []string) string {
	for i, text := range items {
		if strings.TrimSpace(text) == "" {
			items[i] = emptyItem
		}
	}
	return strings.Join(items, "\n")
}
