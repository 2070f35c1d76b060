package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers are the folders in the order of docs/architecture.md. Each may import those before it, but the leaves in
// internal import only each other, and the engine imports none of them.
var layers = []string{"engine", "internal", "exercises", "grader", "classroom", "reports", "cmd"}

type goPackage struct {
	path, dir      string
	files, imports []string
}

func (p goPackage) isPublic() bool {
	return len(p.files) > 0 && !strings.Contains(p.path, "/internal/") && folderOf(p.path) != "cmd"
}

func folderOf(path string) string { return strings.Split(path, "/")[1] }

func ourPackages(t *testing.T) (packages []goPackage) {
	t.Helper()
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}}|{{.Dir}}|{{join .GoFiles " "}}|{{join .Imports " "}}`, "loopquiz/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(line, "|")
		packages = append(packages, goPackage{fields[0], fields[1], strings.Fields(fields[2]), strings.Fields(fields[3])})
	}
	return packages
}

func TestTheFoldersShowTheDesign(t *testing.T) {
	const mostPublic = 16
	var public []string
	for _, p := range ourPackages(t) {
		if p.isPublic() {
			public = append(public, p.path)
		}
		checkImports(t, p)
		for _, name := range p.files {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			checkFile(t, p, p.path+"/"+name, file)
		}
	}
	if len(public) > mostPublic {
		t.Errorf("there are %d public packages: %v", len(public), public)
	}
}

func checkImports(t *testing.T, p goPackage) {
	own := folderOf(p.path)
	for _, imported := range p.imports {
		if !strings.HasPrefix(imported, "loopquiz/") {
			continue
		}
		if other := folderOf(imported); slices.Index(layers, other) > slices.Index(layers, own) || own == "internal" && other != own {
			t.Errorf("%s imports %s", p.path, imported)
		}
	}
}

func checkFile(t *testing.T, p goPackage, name string, file *ast.File) {
	internal := map[string]bool{}
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); strings.Contains(imported, "/internal/") {
			internal[path.Base(imported)] = true
		}
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Name.Name == "init" && p.path != "loopquiz/internal/seeded" {
				t.Errorf("%s has an initialiser", name)
			}
		case *ast.SelectorExpr:
			if used := qualified(node); folderOf(p.path) == "reports" && (used == "engine.Engine" || used == "timeline.Explore" || used == "timeline.Open") {
				t.Errorf("%s runs the engine", name)
			} else if folderOf(p.path) != "cmd" && folderOf(p.path) != "engine" && p.path != "loopquiz/internal/safefile" && (used == "os.Stdout" || used == "fmt.Println") {
				t.Errorf("%s prints", name)
			}
		}
	}
	if p.isPublic() {
		for _, used := range signatureTypes(file) {
			if owner, _, _ := strings.Cut(used, "."); internal[owner] {
				t.Errorf("%s has %s in a public signature", name, used)
			}
		}
	}
}

func qualified(selector *ast.SelectorExpr) string {
	if owner, ok := selector.X.(*ast.Ident); ok {
		return owner.Name + "." + selector.Sel.Name
	}
	return ""
}

// signatureTypes lists the names from other packages in what a file exports.
func signatureTypes(file *ast.File) (names []string) {
	ast.FileExports(file)
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			node.Body = nil
			return node.Recv == nil || slices.ContainsFunc(slices.Collect(ast.Preorder(node.Recv.List[0].Type)), isExportedName)
		case *ast.ValueSpec:
			node.Values = nil
		case *ast.TypeSpec:
			return !node.Assign.IsValid() // an alias is how a type gets a public name
		case *ast.SelectorExpr:
			names = append(names, qualified(node))
		}
		return true
	})
	return names
}

func isExportedName(node ast.Node) bool {
	name, ok := node.(*ast.Ident)
	return ok && name.IsExported()
}
