package generate

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
)

// mostLiterals bounds the runs that one program costs. It is far above what anyone would predict by hand.
const mostLiterals = 200

// Variants makes up to n faithful variants of an item: the same program line for line, with other labels and values.
// The engine proves that each prints the original's orders but for those, under the item's model and the exercise's own.
// No two print the same, and a larger n gives the same ones first. A task, or a program that prints nothing of its
// own text, has none. A variant keeps the exercise's id, and the prose that is still true of it.
func Variants(e *engine.Engine, item exercises.Item, n int, seed string) ([]exercises.Item, error) {
	if item.Exercise.Ask.WantsCode() {
		return nil, nil
	}
	p := &pattern{engine: e, program: item.Exercise.Program, models: []*model.Model{item.Model}}
	if _, err := e.Explore(p.program, item.Model); err != nil {
		return nil, err
	}
	for _, m := range item.Exercise.Models {
		if m != item.Model {
			p.models = append(p.models, m)
		}
	}
	if !p.findLabels() {
		return nil, nil
	}
	const spareTries = 8
	var variants []exercises.Item
	random, seen := Random(seed, "variants", p.program.Source), map[string]bool{p.original: true}
	for failures := 0; len(variants) < n && failures < spareTries+len(variants); {
		texts := p.freshTexts(random)
		want := p.fill(p.marked, texts)
		if seen[want] || p.transcript(p.labels, texts) != want {
			failures++
			continue
		}
		seen[want] = true
		variant := *item.Exercise
		variant.Program.Source = relabelled(p.program.Source, p.labels, texts)
		words := p.rewording(variant.Program, texts)
		variant.English, variant.Chinese = words.apply(variant.English), words.apply(variant.Chinese)
		variants = append(variants, exercises.Item{Exercise: &variant, Model: item.Model})
	}
	return variants, nil
}

// pattern is a program with the labels that can change, and what it prints in terms of them.
type pattern struct {
	engine  *engine.Engine
	program engine.Program
	models  []*model.Model

	labels           []label
	markers          []string // a text for each label that nothing else prints
	original, marked string   // transcripts
}

// transcript is all that the program can print with these texts for its labels. An error is part of it.
func (p *pattern) transcript(labels []label, texts []string) string {
	program := p.program
	program.Source = relabelled(program.Source, labels, texts)
	var all strings.Builder
	for _, m := range p.models {
		result, err := p.engine.Explore(program, m)
		fmt.Fprintf(&all, "\x00%v %v\x00", err == nil, result.Complete)
		for _, order := range result.Orders {
			fmt.Fprintf(&all, "\x00%v\x00", order.Rare)
			for _, entry := range order.Entries {
				fmt.Fprintf(&all, "%s\x00%s\x00", entry.Stream, entry.Shown())
			}
		}
	}
	return all.String()
}

// fill puts texts in the place of the markers.
func (p *pattern) fill(marked string, texts []string) string {
	var pairs []string
	for i, marker := range p.markers {
		pairs = append(pairs, marker, texts[i])
	}
	return strings.NewReplacer(pairs...).Replace(marked)
}

// candidateLabel is one whose change alters nothing but its own text in the output.
type candidateLabel struct {
	label
	literals []literal
	marker   string
	printed  bool
}

// findLabels reports whether any label is printed. One that is not is changed too if it stands where printed ones do,
// since it would otherwise stand out as the one that never prints.
func (p *pattern) findLabels() bool {
	p.original = p.transcript(nil, nil)
	list := lexemes(p.program)
	groups := groupLiterals(findLiterals(list))
	var candidates []candidateLabel
	printedIn := map[literal]bool{}
	for _, group := range groups[:min(len(groups), mostLiterals)] {
		if c, ok := p.probe(list, group, p.newMarker(group[0].text, candidates)); ok {
			candidates = append(candidates, c)
			for _, l := range c.literals {
				printedIn[l.category()] = printedIn[l.category()] || c.printed && l.category() != literal{}
			}
		}
	}
	candidates = slices.DeleteFunc(candidates, func(c candidateLabel) bool {
		return !c.printed && !slices.ContainsFunc(c.literals, func(l literal) bool { return l.role.carries() || printedIn[l.category()] })
	})
	having := func(test func(literal) bool) []candidateLabel {
		return slices.DeleteFunc(slices.Clone(candidates), func(c candidateLabel) bool { return !slices.ContainsFunc(c.literals, test) })
	}
	// Captions keep a program readable, so they change only where most lines would otherwise stay as they are.
	// And labels that are harmless one by one may not be so together, as where their lengths matter.
	all := p.adopt(candidates)
	values := having(func(l literal) bool { return !l.isCaption })
	logged := having(func(l literal) bool { return l.role.prints() })
	for _, fewer := range [][]candidateLabel{values, logged} {
		if changed := p.adopt(fewer); changed > 0 && 2*changed >= all {
			return true
		}
	}
	return p.adopt(candidates) > 0
}

// adopt takes candidates for the labels. It returns how many lines they change, or 0 if they change anything else.
func (p *pattern) adopt(candidates []candidateLabel) (changed int) {
	p.labels, p.markers = nil, nil
	var originals []string
	for _, c := range candidates {
		p.labels = append(p.labels, c.label)
		p.markers = append(p.markers, c.marker)
		originals = append(originals, c.text)
	}
	p.marked = p.transcript(p.labels, p.markers)
	if p.fill(p.marked, originals) != p.original {
		return 0
	}
	for line := range strings.SplitSeq(p.marked, "\x00") {
		if p.fill(line, originals) != line {
			changed++
		}
	}
	return changed
}

// newMarker is a number for a number, and else a name. It is short, so that a console breaks no line because of it.
func (p *pattern) newMarker(text string, taken []candidateLabel) string {
	for n := 700 + len(taken); ; n++ {
		marker := strconv.Itoa(n)
		if !isDigits(text) {
			marker = fmt.Sprintf("q%c%cz", 'a'+n/26%26, 'a'+n%26) + strings.Repeat("z", n/(26*26)-1)
		}
		if !strings.Contains(p.program.Source+p.original, marker) && !slices.ContainsFunc(taken, func(c candidateLabel) bool { return c.marker == marker }) {
			return marker
		}
	}
}

// probe tries to change a text everywhere, and then only where it is printed, as 'click' is beside the event of that name.
func (p *pattern) probe(list []lexeme, group []literal, marker string) (candidateLabel, bool) {
	text := group[0].text
	printing := slices.DeleteFunc(slices.Clone(group), func(l literal) bool { return !l.role.prints() })
	var tried []int
	for i, literals := range [][]literal{group, group, printing} {
		c := candidateLabel{label: label{text: text}, literals: literals, marker: marker}
		for _, l := range literals {
			c.starts = append(c.starts, l.start)
		}
		if i == 0 {
			c.starts = append(c.starts, namesakes(list, text)...)
		}
		if len(c.starts) == 0 || slices.Equal(c.starts, tried) {
			continue
		}
		tried = c.starts
		if p.isHarmless(&c) {
			return c, true
		}
	}
	return candidateLabel{}, false
}

// isHarmless reports whether a change of the candidate changes only its own text in the output, and notes if it does that.
func (p *pattern) isHarmless(c *candidateLabel) bool {
	with := func(text string) string { return p.transcript([]label{c.label}, []string{text}) }
	number, err := strconv.Atoi(c.text)
	isNumber := err == nil && isDigits(c.text)
	if isNumber { // which may bound a loop, so it first moves only a little
		digits := regexp.MustCompile(`\d+`)
		if next := with(strconv.Itoa(number + 1)); next == p.original {
			return true
		} else if digits.ReplaceAllString(next, "") != digits.ReplaceAllString(p.original, "") {
			return false
		}
	}
	marked := with(c.marker)
	c.printed = marked != p.original
	// A number must be harmless when small too, or it may be a delay that happened to be the longest.
	return strings.ReplaceAll(marked, c.marker, c.text) == p.original && (!isNumber || with("0") == strings.ReplaceAll(marked, c.marker, "0"))
}

// freshTexts gives a number, a letter, or a Chinese or English word for each of its kind. None is in the program yet.
func (p *pattern) freshTexts(random *rand.Rand) []string {
	texts := make([]string, len(p.labels))
	taken := map[string]string{} // by the text that each replaces
	used := strings.ToLower(p.program.Source) + p.original
	for i, l := range p.labels {
		for try := 0; taken[l.text] == ""; try++ {
			if text := freshText(l.text, random, try); len(wordIndexes(used, text)) == 0 {
				taken[l.text] = text
				used += " " + text
			}
		}
		texts[i] = taken[l.text]
	}
	return texts
}

func freshText(old string, random *rand.Rand, try int) string {
	const plainTries = 40
	var suffix string
	if try >= plainTries {
		suffix = strconv.Itoa(random.IntN(try * try))
	}
	words := englishLabels
	switch {
	case len(old) == 1 && !isDigits(old):
		words = letterLabels
	case isDigits(old):
		return strconv.Itoa(11+random.IntN(89)) + suffix
	case strings.ContainsFunc(old, func(r rune) bool { return unicode.Is(unicode.Han, r) }):
		words = chineseLabels
	}
	list := strings.Fields(words)
	return list[random.IntN(len(list))] + suffix
}

// The words say nothing of order or time, are easy to spell, and are too unlike to be typed for each other.
const (
	englishLabels = `acorn almond anchor apple badge bamboo banjo barrel basket beach berry bison bottle brick broom cabin cactus camel
		candle canoe carrot castle cedar cheese cliff cloud cocoa comet copper coral daisy desert donkey dragon drum eagle elbow falcon
		fern flute forest fossil garlic ginger glove goose grape guitar hammer harbor hazel helmet honey igloo island ivory jacket jelly
		jungle kayak kettle kiwi koala ladder lemon lily lizard lotus magnet mango maple marble meadow melon mirror monkey muffin
		needle ocean olive onion orchid otter oyster panda parrot pearl pencil pepper piano pillow planet plum pony puzzle quartz
		rabbit radish raven ribbon river robot rocket saddle salmon scarf shark silver spider spoon statue sugar swan temple tiger
		tomato trumpet tulip turtle valley velvet violin wagon walnut whale window wizard wolf yogurt zebra`
	letterLabels  = `d f g h k m n p r s t u v w y`
	chineseLabels = `苹果 香蕉 葡萄 西瓜 橘子 芒果 草莓 樱桃 柠檬 菠萝 熊猫 老虎 狮子 斑马 骆驼 孔雀 海豚 企鹅 松鼠 蝴蝶 钢琴 吉他 铅笔 雨伞 灯笼
		风筝 镜子 围巾 手套 茶杯 森林 沙漠 瀑布 草原 彩虹 岛屿 峡谷 火车 帆船 城堡 饺子 面包 豆腐 蜂蜜 玉米 荷花 竹林 珊瑚 琥珀 贝壳`
)
