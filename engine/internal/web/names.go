package web

import (
	_ "embed"
	"strings"
	"sync"
)

// names.txt has a line for each class: its name, then every property that Chromium or Firefox gives its instances
// and that its parent lacks. A name that ends in a dot stands for the constructor.
//
//go:embed names.txt
var namesText string

var namesByClass = sync.OnceValue(func() map[string]string {
	byClass := map[string]string{}
	for line := range strings.Lines(namesText) {
		end := strings.IndexByte(line, ' ')
		byClass[line[:end]] = " " + strings.TrimSpace(line[end:]) + " "
	}
	return byClass
})

// Real reports whether a real browser's class has a property of that name.
func Real(className, name string) bool {
	return !strings.Contains(name, " ") && strings.Contains(namesByClass()[className], " "+name+" ")
}
