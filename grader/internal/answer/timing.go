package answer

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine/trace"
)

// timing matches the entries that are the same but for their elapsed times.
type timing struct {
	pattern *regexp.Regexp
	entries []richEntry
}

const (
	roughly = `(~|≈|≥|>=?|about|around|approx(?:imately|\.)?|roughly|(?:just |slightly |a (?:bit|little) )?over|大约|大概|约为?|略大于)? ?`
	elapsed = roughly + `(\d{1,3}(?:,000)+|\d+(?:\.[\dx]+)?x*[+多]?) ?(ms\b|毫秒|s(?:ec(?:ond)?s?)?\b|秒)?(?: ?(左右|多一点|多|\+|-?ish|or so))?`
)

func (v *vocabulary) addTiming(entry richEntry) {
	var pattern strings.Builder
	for _, r := range entry.Replace(func(trace.Reading) string { return "\x00" }) {
		if r = fold(r); r == 0 {
			pattern.WriteString(elapsed + " ?")
		} else if r == ':' {
			pattern.WriteString(":? ?")
		} else if !isPadding(r) {
			pattern.WriteString(regexp.QuoteMeta(string(r)) + " ?")
		}
	}
	source := strings.TrimSuffix(pattern.String(), " ?")
	if rest, hasUnit := strings.CutSuffix(source, elapsed+" ?m ?s"); hasUnit {
		source = rest + elapsed
	}
	if i := slices.IndexFunc(v.timings, func(t timing) bool { return t.pattern.String() == source }); i >= 0 {
		v.timings[i].entries = append(v.timings[i].entries, entry)
	} else if compiled, err := regexp.Compile(source); err == nil {
		v.timings = append(v.timings, timing{compiled, []richEntry{entry}})
	}
}

// findTimings lists every place where such an entry was typed with times that a real run could print.
func (v *vocabulary) findTimings(t text) (matches []step) {
	spaced := t.spaced()
	for _, timing := range v.timings {
		for _, groups := range timing.pattern.FindAllStringSubmatchIndex(spaced.text, -1) {
			start, end := spaced.span(groups[0], groups[1])
			for _, entry := range timing.entries {
				if t.isEdge(start) && t.isEdge(end) && timesFit(entry.Entry, spaced.text, groups[2:]) {
					matches = append(matches, step{start: start, end: end, says: entry.lines, times: 1})
				}
			}
		}
	}
	return matches
}

// timesFit takes four groups for each time: a word such as "about", the number, its unit, and a word such as "or so".
func timesFit(entry trace.Entry, text string, groups []int) bool {
	const roughShare = 0.05
	group := func(i int) string { return text[max(0, groups[2*i]):max(0, groups[2*i+1])] }
	for i, reading := range entry.Readings {
		about, digits, unit, orSo := group(4*i), group(4*i+1), group(4*i+2), group(4*i+3)
		isRough := about+orSo != "" || strings.ContainsAny(digits, "+多")
		number, _ := strconv.ParseFloat(strings.NewReplacer("x", "0", ",", "", "+", "", "多", "").Replace(digits), 64)
		fits := func(n float64) bool {
			return n == reading.Nominal || reading.Min <= n && n <= reading.Max || isRough && math.Abs(n-reading.Nominal) <= roughShare*reading.Nominal
		}
		inSeconds := unit != "" && unit != "ms" && unit != "毫秒"
		switch {
		case inSeconds && (isRough || entry.Text != reading.Text) && fits(1000*number): // a bare "1s" is a wait
		case fits(number) && (!inSeconds || reading.Unit != "ms"):
		default:
			return false
		}
	}
	return true
}
