package browser

import (
	"strings"

	"loopquiz/engine/trace"
)

// click is a comment that asks for a real click once the page has gone quiet.
type click struct {
	selector string
	line     int
}

// clicksIn finds each line of the form "// user: click SELECTOR", or the same in an HTML comment.
func clicksIn(source string) []click {
	if !strings.Contains(source, "user:") {
		return nil
	}
	var clicks []click
	number := 0
	for line := range strings.Lines(source) {
		number++
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), "//")
		if !isComment {
			comment, isComment = strings.CutPrefix(comment, "<!--")
			comment, _, _ = strings.Cut(comment, "-->")
		}
		action, isAction := strings.CutPrefix(strings.TrimSpace(comment), "user:")
		if words := strings.Fields(action); isComment && isAction && len(words) > 1 && words[0] == "click" {
			clicks = append(clicks, click{strings.Join(words[1:], " "), number})
		}
	}
	return clicks
}

// click presses and releases the button, in a task of the user's (HTML 8.1.7.4 Generic task sources
// #user-interaction-task-source). Tasks that the press queues may run before the release.
func (b *browser) click() {
	next := b.page.clicks[0]
	b.page.clicks = b.page.clicks[1:]
	b.turn.began = b.Clock.Pass(userWaiting)
	b.Idled()
	element := b.document().Clickable(next.selector, next.line)
	about := trace.Job{Kind: trace.Input, API: "click", Detail: next.selector, Line: next.line}
	job := b.NewJob(about, func() {
		release := element.Press()
		if b.hasWork() && b.sometimes(trace.InputTiming) {
			about.Delay = buttonHeld
			b.StartTimer(b.NewJob(about, release))
		} else {
			release()
		}
	})
	b.Queued(job, trace.Tasks)
	b.runTask(task{Job: job, dispatches: true})
}

// Clicks lists the selectors of a program's "user: click" lines.
func Clicks(source string) []string {
	var selectors []string
	for _, click := range clicksIn(source) {
		selectors = append(selectors, click.selector)
	}
	return selectors
}
