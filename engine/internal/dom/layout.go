package dom

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"loopquiz/engine/fault"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/internal/web"
)

// There is no layout engine. A size is known only where an inline style fixes it, or the element is not rendered.

type dimension int

const (
	width dimension = iota
	height
)

// box is an element's width and height in pixels, each NaN where it is unknown.
type box [2]float64

const (
	sizingStyles = "padding border min- max- flex overflow transition animation" // these can change a size that was asked for
	plainBlocks  = "div p section article aside header footer main nav li h1 h2 h3 h4 h5 h6"
)

func (n *Node) box() box {
	if !n.rendered() {
		return box{}
	}
	size := box{math.NaN(), math.NaN()}
	flexible := func(raw *html.Node) bool {
		display := styleOf(raw).value("display")
		return display != "" && display != "block" || restyled(raw, "zoom")
	}
	if !sim.Among(plainBlocks, n.raw.Data) || restyled(n.raw, sizingStyles) || n.closest(flexible) != nil ||
		n.doc.sheetsMention(sizingStyles+" display zoom important") {
		return size
	}
	for i, property := range []string{"width", "height"} {
		number, inPixels := strings.CutSuffix(styleOf(n.raw).value(property), "px")
		// Browsers round to fractions of a pixel in their own ways, but agree on quarters.
		if pixels, err := strconv.ParseFloat(number, 64); inPixels && err == nil && pixels >= 0 && math.Mod(pixels, 0.25) == 0 {
			size[i] = pixels
		}
	}
	return size
}

// boxOnScreen is the box where no transform applies, and unknown otherwise.
func (n *Node) boxOnScreen() box {
	const transforms = "transform scale rotate"
	if n.rendered() && (n.closest(func(raw *html.Node) bool { return restyled(raw, transforms) }) != nil || n.doc.sheetsMention(transforms)) {
		return box{math.NaN(), math.NaN()}
	}
	return n.box()
}

func needsLayout(name string) *fault.Error {
	return fault.Unsupported("%s depends here on layout, which is not modelled; only sizes fixed by plain inline styles are known", name)
}

func (d *Document) pixels(b box, which dimension, name string) float64 {
	if math.IsNaN(b[which]) {
		d.api.Fail(needsLayout(name))
	}
	return b[which]
}

func (n *Node) wholePixels(which dimension, name string) float64 {
	return math.Round(n.doc.pixels(n.box(), which, name))
}

func (d *Document) boxClass(widthName, heightName string) *web.Class {
	return &web.Class{Members: web.Members[box]{
		{Name: widthName, Get: func(b box) result { return d.pixels(b, width, widthName) }},
		{Name: heightName, Get: func(b box) result { return d.pixels(b, height, heightName) }},
	}}
}

// shape sums up all that an element's size can depend on, to tell whether an unknown size may have changed.
func (n *Node) shape() string {
	var shape strings.Builder
	for _, raw := range slices.Concat([]*html.Node{n.raw}, slices.Collect(n.raw.Ancestors()), slices.Collect(n.raw.Descendants())) {
		fmt.Fprint(&shape, "<", raw.Data, attribute(raw, "style"), attribute(raw, "class"), has(raw, "hidden"))
	}
	return shape.String()
}
