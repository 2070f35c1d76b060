package exercises

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// claim is something that prose says about a program's output. It is written as a link, which readers never see:
//
//	Node 8 prints [`cat`, `dog`, `milk`](prints "node8").
type claim struct {
	verb       verb
	labels     []string // the code spans of its text
	conditions []string
	source     string // the code block above it, where there is one
	line       int
}

// verb says what must hold of a claim's labels.
type verb string

const (
	printsExactly verb = "prints" // they are the whole output
	printsInOrder verb = "order"  // they print in this order, among other lines
	mayPrint      verb = "may"    // they do so in at least one possible order
	neverPrints   verb = "never"  // none of them prints
	// mentioned is for a list of labels that is no link, but reads as an order. Its words need not all be labels.
	mentioned verb = ""
)

var (
	claimPattern = lazyPattern("\\[((?:[^\\[\\]`]|`[^`]*`)*)\\]\\((prints|order|may|never)(?:\\s+(?:\"([^\"]*)\"|'([^']*)'))?\\)")
	spanPattern  = lazyPattern("`([^`]+)`")
	blockPattern = lazyPattern("(?ms)^```(\\w*)\n(.*?)^```")
	// What stands between two labels that are said to print one after the other, or the other way round.
	thenPattern  = lazyPattern(`^(?:,|,? ?(?:and )?(?:only )?(?:then|finally)|→|(?:(?:comes|prints|runs|is printed) )?(?:before|ahead of)|、|，?(?:然后|再|接着|最后)(?:才)?(?:是|打印|输出)?|先于|早于)$`)
	afterPattern = lazyPattern(`^(?:(?:(?:comes|prints|runs|is printed) )?after|晚于)$`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// withoutClaims leaves only the text of each claim.
func withoutClaims(prose string) string {
	if !strings.Contains(prose, "](") {
		return prose
	}
	return claimPattern().ReplaceAllString(prose, "$1")
}

// claimsIn finds the claims of a Markdown file, and the orders that it mentions without a link.
func claimsIn(prose string) []claim {
	var claims []claim
	source, start := "", 0
	for _, block := range append(blockPattern().FindAllStringSubmatchIndex(prose, -1), []int{len(prose), len(prose), 0, 0, 0, 0}) {
		for _, c := range claimsBetweenBlocks(prose[start:block[0]]) {
			c.source = source
			c.line += strings.Count(prose[:start], "\n")
			claims = append(claims, c)
		}
		if language := prose[block[2]:block[3]]; language == "js" || language == "javascript" {
			source = prose[block[4]:block[5]]
		}
		start = block[1]
	}
	return claims
}

func claimsBetweenBlocks(prose string) []claim {
	var claims []claim
	for _, at := range claimPattern().FindAllStringIndex(prose, -1) {
		match := claimPattern().FindStringSubmatch(prose[at[0]:at[1]])
		c := claim{verb: verb(match[2]), line: lineAt(prose, at[0])}
		for _, span := range spanPattern().FindAllStringSubmatch(match[1], -1) {
			c.labels = append(c.labels, oneLine(span[1]))
		}
		if conditions := oneLine(cmp.Or(match[3], match[4])); conditions != "" {
			c.conditions = strings.Split(conditions, " & ")
		}
		claims = append(claims, c)
	}
	// A claim leaves its line ends, and a mark that joins nothing.
	unlinked := claimPattern().ReplaceAllStringFunc(prose, func(link string) string { return "." + strings.Repeat("\n", strings.Count(link, "\n")) })
	return append(claims, mentionedOrders(unlinked)...)
}

// mentionedOrders finds runs of code spans that are joined as the lines of an output are: "`a`, `b` and then `c`".
func mentionedOrders(prose string) []claim {
	var runs []claim
	end, inRun := 0, false
	var previous string
	for _, at := range spanPattern().FindAllStringSubmatchIndex(prose, -1) {
		label, gap := oneLine(prose[at[2]:at[3]]), oneLine(prose[end:at[0]])
		switch follows := end > 0 && thenPattern().MatchString(gap); {
		case inRun && (follows || gap == "and" || gap == ", and" || gap == "和"):
			runs[len(runs)-1].labels = append(runs[len(runs)-1].labels, label)
			inRun = follows
		case follows:
			runs = append(runs, claim{labels: []string{previous, label}, line: lineAt(prose, at[0])})
			inRun = true
		case end > 0 && afterPattern().MatchString(gap):
			runs = append(runs, claim{labels: []string{label, previous}, line: lineAt(prose, at[0])})
			inRun = false
		default:
			inRun = false
		}
		previous, end = label, at[1]
	}
	return runs
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// oneLine undoes the wrapping of prose.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
