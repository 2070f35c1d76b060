package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"loopquiz/exercises"
	"loopquiz/reports/terminal"
)

// OfferingTracks opens a course with the choice of a track. follow plans the course for one, "" being none.
func OfferingTracks(tracks []exercises.Track, follow func(track string) Plan) Plan {
	return Plan{tracks: tracks, follow: follow, welcome: true}
}

func (s *Session) drawTracks(p *terminal.Printer) {
	var list strings.Builder
	for i, track := range s.plan.tracks {
		fmt.Fprintf(&list, "%d. **%s** (`--track %s`)\n\n   %s\n", i+1, literal(track.Title), track.ID, strings.ReplaceAll(track.About, "\n", "\n   "))
	}
	p.Markdown(list.String())
	p.Line()
	p.Paragraph("", p.Bold(p.T("Enter a number, or press Enter alone for the whole course.")))
}

func (s *Session) chooseTrack(text string) reaction {
	tracks, chosen := s.plan.tracks, ""
	number, err := strconv.Atoi(width.Fold.String(text))
	if err != nil {
		number = 1 + slices.IndexFunc(tracks, func(t exercises.Track) bool { return strings.EqualFold(t.ID, text) })
	}
	switch {
	case 1 <= number && number <= len(tracks):
		chosen = tracks[number-1].ID
		s.noteUnsaved(s.Store.Follow(chosen))
	case text != "":
		return s.reply(s.Lang.T("Enter a number, or press Enter alone for the whole course."))
	}
	s.start(s.plan.follow(chosen))
	s.plan.welcome = false
	return turned
}
