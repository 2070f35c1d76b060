package terminal

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/reports/internal/markdown"
)

// Markdown writes prose, wrapped to the printer's width.
func (p *Printer) Markdown(text string) { p.lines(p.MarkdownLines(text, p.Width)) }

// MarkdownLines lays prose out in lines of at most width. Code blocks are not wrapped.
func (p *Printer) MarkdownLines(text string, width int) []string {
	source := []byte(text)
	return prose{p, source}.blocks(markdown.Parse(source), width)
}

type prose struct {
	*Printer
	source []byte
}

func (p prose) blocks(parent ast.Node, width int) []string {
	var lines []string
	for block := parent.FirstChild(); block != nil; block = block.NextSibling() {
		if len(lines) > 0 && parent.Kind() != ast.KindListItem {
			lines = append(lines, "")
		}
		lines = append(lines, p.block(block, max(width, narrowestText))...)
	}
	return lines
}

func (p prose) block(node ast.Node, width int) []string {
	switch node := node.(type) {
	case *ast.Heading:
		return Wrap(p.Bold(p.inline(node)), width)
	case *ast.FencedCodeBlock:
		return p.codeBlock(node, string(node.Language(p.source)))
	case *ast.CodeBlock:
		return p.codeBlock(node, "")
	case *ast.Blockquote:
		return prefixed(p.Faint("│ "), p.Faint("│ "), p.blocks(node, width-2))
	case *ast.List:
		return p.list(node, width)
	case *ast.ThematicBreak:
		return []string{p.Faint("───")}
	}
	return Wrap(p.inline(node), width)
}

func (p prose) list(list *ast.List, width int) []string {
	var lines []string
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		marker := "  • "
		if list.IsOrdered() {
			marker = "  " + strconv.Itoa(number) + ". "
			number++
		}
		lines = append(lines, prefixed(marker, Pad("", Width(marker)), p.blocks(item, width-Width(marker)))...)
	}
	return lines
}

func (p prose) codeBlock(node ast.Node, language string) []string {
	source := string(node.Lines().Value(p.source))
	if language == "javascript" {
		language = "js"
	}
	program := engine.Program{Name: "block." + language, Source: source}
	if format, _ := trace.FormatOf(program.Name); format != "" {
		return prefixed("    ", "    ", p.CodeLines(program))
	}
	return prefixed("    ", "    ", strings.Split(Clean(strings.TrimSuffix(source, "\n")), "\n"))
}

func (p prose) inline(parent ast.Node) string {
	var out strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			out.WriteString(p.text(node))
		case *ast.CodeSpan:
			if p.Color {
				out.WriteString(eachWord(p.inline(node), p.Accent))
			} else {
				out.WriteString("`" + p.inline(node) + "`")
			}
		case *ast.Emphasis:
			out.WriteString(eachWord(p.inline(node), p.Bold))
		case *ast.Link:
			out.WriteString(p.inline(node) + " (" + Clean(string(node.Destination)) + ")")
		default:
			out.WriteString(p.inline(node))
		}
	}
	return out.String()
}

// eachWord styles words one by one, so that a style does not run on past the end of a wrapped line.
func eachWord(text string, style func(string) string) string {
	list := words(text)
	for i, word := range list {
		bare := strings.TrimRight(word, " ")
		list[i] = style(bare) + word[len(bare):]
	}
	return strings.Join(list, "")
}

func (p prose) text(node *ast.Text) string {
	value := node.Value(p.source)
	if node.IsRaw() {
		return Clean(strings.ReplaceAll(string(value), "\n", " "))
	}
	text := Clean(string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))))
	switch {
	case node.HardLineBreak():
		return text + "\n"
	case node.SoftLineBreak():
		return text + " "
	}
	return text
}
