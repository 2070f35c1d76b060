// Package timeline has moved to grader/timeline.
package timeline

import (
	"loopquiz/engine"
	"loopquiz/engine/trace"
	"loopquiz/grader/timeline"
	"loopquiz/internal/i18n"
)

// What has moved.
type (
	Timeline = timeline.Timeline
	Row      = timeline.Row
	List     = timeline.List
)

// What has moved.
var (
	Explore = timeline.Explore
	Cause   = timeline.Cause
)

// Of is now New.
func Of(recorded *trace.Trace, _ engine.Order, lang i18n.Lang) *Timeline {
	return timeline.New(engine.Program{}, recorded, lang)
}
