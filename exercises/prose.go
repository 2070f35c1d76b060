package exercises

import (
	"slices"
	"strings"

	"loopquiz/internal/i18n"
)

const frontMatterRule = "---"

// cutFrontMatter splits a Markdown file. The front matter keeps its opening rule, so that its line numbers hold.
func cutFrontMatter(text string) (front, body string, closed bool) {
	end, rules := 0, 0
	for line := range strings.Lines(text) {
		switch trimmed := strings.TrimSpace(line); {
		case trimmed == frontMatterRule && rules == 1:
			return text[:end], text[end+len(line):], true
		case trimmed == frontMatterRule:
			rules++
		case trimmed != "" && rules == 0:
			return "", text, true
		}
		end += len(line)
	}
	return "", text, rules == 0
}

// readProse reads a title, a statement and the sections below them. The body begins at the given line of its file.
// It also returns the line of the statement, which only a task may have.
func readProse(file, body string, line int, found *problems) (text Text, statementLine int) {
	section := &text.Statement // the one being read; nil for one that is unknown
	fenced := false
	start, end := 0, 0
	for content := range strings.Lines(body) {
		level, name := heading(content)
		if isFence(content) {
			fenced = !fenced
		}
		end += len(content)
		switch {
		case level == 1 && text.IsZero() && section == &text.Statement:
			text.Title, start = name, end
		case level == 2 && !fenced:
			section, start = text.openSection(name), end
			if section == nil {
				found.add(file, line, Malformed, i18n.M("unexpected section %q. An exercise has any number of \"## Hint\" and one \"## Explanation\"", name))
			}
		case section != nil:
			*section = strings.TrimSpace(body[start:end])
		}
		if statementLine == 0 && text.Statement != "" {
			statementLine = line
		}
		line++
	}
	if text.Hints = slices.DeleteFunc(text.Hints, func(hint string) bool { return hint == "" }); len(text.Hints) == 0 {
		text.Hints = nil
	}
	return text, statementLine
}

func isFence(line string) bool {
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

// openSection returns nil for a name that no section has, or for a second explanation.
func (t *Text) openSection(name string) *string {
	switch strings.ToLower(strings.TrimRight(name, ":： 0123456789")) {
	case "hint", "提示":
		t.Hints = append(t.Hints, "")
		return &t.Hints[len(t.Hints)-1]
	case "explanation", "解析", "解释":
		if t.Explanation == "" {
			return &t.Explanation
		}
	}
	return nil
}

// part is a piece of prose, with the heading that a file gives it.
type part struct{ heading, text string }

func (t Text) parts(lang i18n.Lang) [4]part {
	title, statement, hint, explanation := "# Title", "statement", "## Hint", "## Explanation"
	if lang == i18n.Chinese {
		title, statement, hint, explanation = "# 标题", "题目要求", "## 提示", "## 解析"
	}
	return [...]part{{title, t.Title}, {statement, t.Statement}, {hint, strings.Join(t.Hints, "\n\n"+hint+"\n\n")}, {explanation, t.Explanation}}
}

func (t Text) markdown(lang i18n.Lang) string {
	var blocks []string
	for _, part := range t.parts(lang) {
		text := strings.TrimSpace(part.text)
		switch level, _ := heading(part.heading); {
		case text == "":
		case level == 0:
			blocks = append(blocks, text+"\n")
		case level == 1:
			blocks = append(blocks, "# "+text+"\n")
		default:
			blocks = append(blocks, part.heading+"\n\n"+text+"\n")
		}
	}
	return strings.Join(blocks, "\n")
}

// heading returns level 0 for a line that is no heading.
func heading(line string) (level int, name string) {
	name = strings.TrimLeft(line, "#")
	return len(line) - len(name), strings.TrimSpace(name)
}

// splitTitle takes the title off the top of a lesson, a card or a track.
func splitTitle(text string) (title, body string) {
	text = strings.TrimSpace(withoutClaims(text))
	first, rest, _ := strings.Cut(text, "\n")
	if level, name := heading(first); level == 1 {
		return name, strings.TrimSpace(rest)
	}
	return "", text
}
