package engine

import (
	"path/filepath"
	"slices"
	"strings"

	"loopquiz/engine/model"
)

var nodeSigns = []string{"process.", "setImmediate", "require(", "node:", "__filename", "Buffer."}

// LikelyModel guesses the host that a program was written for: Node if it uses Node's APIs, else the browser.
func LikelyModel(program Program) *model.Model {
	usesNode := slices.ContainsFunc(nodeSigns, func(sign string) bool { return strings.Contains(program.Source, sign) })
	if usesNode && filepath.Ext(program.Name) != ".html" {
		return model.Node
	}
	return model.Browser
}
