package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"loopquiz/internal/glossary"
)

// formatArgument says which argument of a call is a message, if one is.
func formatArgument(call *ast.CallExpr) (int, bool) {
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return 0, false
	}
	owner := ""
	if name, ok := function.X.(*ast.Ident); ok {
		owner = name.Name
	}
	switch owner + "." + function.Sel.Name {
	case "i18n.M", "i18n.Errorf", "fault.Syntax", "fault.Unsupported", "fault.Limit", "fault.Input":
		return 0, true
	}
	switch function.Sel.Name {
	case "T":
		return 0, len(call.Args) > 0
	case "N":
		return 2, len(call.Args) > 2
	}
	return 0, false
}

func literal(expression ast.Expr) (string, bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// messagesInSource maps each message of the product to a place that uses it.
func messagesInSource(t *testing.T) map[string]token.Position {
	t.Helper()
	messages := map[string]token.Position{}
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "../.." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if field, ok := node.(*ast.KeyValueExpr); ok && file.Name.Name == "fault" { // a fault with words of its own
				if text, ok := literal(field.Value); ok {
					messages[text] = files.Position(field.Pos())
				}
			}
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			if i, ok := formatArgument(call); ok {
				if text, ok := literal(call.Args[i]); ok {
					messages[text] = files.Position(call.Pos())
				} else {
					t.Errorf("%s: a message must be a string literal", files.Position(call.Pos()))
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

var verb = regexp.MustCompile(`%[-+# 0]*[\d.]*(?:\[(\d+)])?([a-zA-Z%])`)

// verbs lists a format's verbs with the number of the argument that each takes.
func verbs(format string) []string {
	var list []string
	next := 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if match[1] != "" {
			next, _ = strconv.Atoi(match[1])
		}
		list = append(list, strconv.Itoa(next)+match[2])
		next++
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func TestChineseCatalogueMatchesTheSource(t *testing.T) {
	messages := messagesInSource(t)
	for english, place := range messages {
		translated, ok := chinese()[english]
		if !ok {
			t.Errorf("%s: no Chinese for %q", place, english)
		} else if !slices.Equal(verbs(english), verbs(translated)) {
			t.Errorf("%s: %q and %q take different arguments", place, english, translated)
		}
	}
	seen := map[string]bool{}
	for _, c := range chineseCatalogues() {
		for _, pair := range c {
			if _, used := messages[pair[0]]; !used {
				t.Errorf("no code uses %q", pair[0])
			}
			if seen[pair[0]] {
				t.Errorf("%q is translated twice", pair[0])
			}
			seen[pair[0]] = true
		}
	}
}

func TestMessagesKeepToTheGlossary(t *testing.T) {
	for english, translated := range chinese() {
		for _, stray := range glossary.Strays(translated) {
			t.Errorf("%q: %s", english, stray)
		}
	}
}
