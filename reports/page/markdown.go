// Package page renders self-contained HTML.
package page

import (
	"html/template"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"

	"loopquiz/reports/internal/markdown"
)

var proseRenderer = sync.OnceValue(func() renderer.Renderer {
	return renderer.NewRenderer(renderer.WithNodeRenderers(
		util.Prioritized(imagesAsText{}, 1),
		util.Prioritized(html.NewRenderer(), 2),
	))
})

// imagesAsText leaves only the description of an image, so that a page loads nothing from elsewhere.
type imagesAsText struct{}

func (imagesAsText) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindImage, func(util.BufWriter, []byte, ast.Node, bool) (ast.WalkStatus, error) {
		return ast.WalkContinue, nil
	})
}

// Markdown renders prose. HTML in it stays text.
func Markdown(text string) template.HTML {
	source := []byte(text)
	var out strings.Builder
	_ = proseRenderer().Render(&out, source, markdown.Parse(source)) // a Builder takes every write
	return template.HTML(out.String())
}
