package exercises

import (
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

// readProse reads a title and the sections below it. The body begins at the given line of its file.
func readProse(file, body string, line int, found *problems) Text {
	var text Text
	var section *string // the one being read
	var fenced, lost bool
	start, end := 0, 0
	for content := range strings.Lines(body) {
		level, name := heading(content)
		if strings.HasPrefix(content, "```") || strings.HasPrefix(content, "~~~") {
			fenced = !fenced
		}
		end += len(content)
		switch {
		case level == 1 && text.Title == "" && section == nil:
			text.Title = name
		case level == 2 && !fenced:
			section, start = text.section(name), end
			if lost = section == nil || *section != ""; lost {
				found.add(file, line, Malformed, i18n.M("unexpected section %q. An exercise has one \"## Hint\" and one \"## Explanation\"", name))
			}
		case section != nil:
			*section = strings.TrimSpace(body[start:end])
		case !lost && strings.TrimSpace(content) != "":
			lost = true
			found.add(file, line, Malformed, i18n.M("this text is in no section. Put it under \"## Hint\" or \"## Explanation\", or make it a \"# Title\""))
		}
		line++
	}
	return text
}

// part is a piece of prose, with the heading that a file gives it.
type part struct{ heading, text string }

func (t Text) parts(lang i18n.Lang) [3]part {
	if lang == i18n.Chinese {
		return [...]part{{"# 标题", t.Title}, {"## 提示", t.Hint}, {"## 解析", t.Explanation}}
	}
	return [...]part{{"# Title", t.Title}, {"## Hint", t.Hint}, {"## Explanation", t.Explanation}}
}

func (t Text) markdown(lang i18n.Lang) string {
	var blocks []string
	for i, part := range t.parts(lang) {
		switch text := strings.TrimSpace(part.text); {
		case text == "":
		case i == 0:
			blocks = append(blocks, "# "+text+"\n")
		default:
			blocks = append(blocks, part.heading+"\n\n"+text+"\n")
		}
	}
	return strings.Join(blocks, "\n")
}

// section returns nil for a name that no section has.
func (t *Text) section(name string) *string {
	switch strings.ToLower(strings.TrimRight(name, ":：")) {
	case "hint", "提示":
		return &t.Hint
	case "explanation", "解析", "解释":
		return &t.Explanation
	}
	return nil
}

// heading returns level 0 for a line that is no heading.
func heading(line string) (level int, name string) {
	name = strings.TrimLeft(line, "#")
	return len(line) - len(name), strings.TrimSpace(name)
}

// splitLesson takes the title off the top of a lesson.
func splitLesson(text string) (title, lesson string) {
	text = strings.TrimSpace(text)
	first, rest, _ := strings.Cut(text, "\n")
	if level, name := heading(first); level == 1 {
		return name, strings.TrimSpace(rest)
	}
	return "", text
}
