package exercises

import (
	"cmp"
	"slices"
	"strings"

	"loopquiz/engine/model"
	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
)

// Track is a path through a bank, for one kind of learner.
type Track struct {
	ID    string
	Title string
	About string // Markdown
	// Host keeps the track to the exercises that suit the browser, or Node. It is "" for all of them.
	Host model.Host
	// Exercises are ids in the order of the track. ModelFor says which of them suit its host.
	Exercises []string
}

// ModelFor returns the model under which the track asks an exercise, or nil if it leaves the exercise out.
func (t Track) ModelFor(e *Exercise) *model.Model {
	suits := func(m *model.Model) bool { return t.Host == "" || m.Host == t.Host }
	i := slices.IndexFunc(e.Models, suits)
	switch {
	case i < 0, !slices.Contains(t.Exercises, e.ID), e.Ask == AskCompare && (i > 0 || !suits(e.Models[1])):
		return nil
	case e.Ask.WantsCode():
		return e.Models[0]
	}
	return e.Models[i]
}

// TrackIDs lists the bank's tracks.
func (b *Bank) TrackIDs() []string { return idsOf(b.tracks) }

// Track returns a track in a language. The error for an unknown id suggests the nearest.
func (b *Bank) Track(id string, lang Lang) (Track, error) {
	ids := b.TrackIDs()
	i := indexFold(ids, id)
	switch {
	case len(ids) == 0:
		return Track{}, i18n.Errorf("this pack has no tracks")
	case i < 0:
		return Track{}, i18n.Errorf("unknown track %q. Did you mean %s? The tracks are: %s", id, suggest.Nearest(id, ids), strings.Join(ids, ", "))
	}
	var found problems
	track := b.readTrack(b.tracks[i], lang, &found)
	return track, found.err()
}

func (b *Bank) readTrack(note *entry, lang i18n.Lang, found *problems) Track {
	text, _ := b.readText(note.preferring(lang), found)
	_, body, _ := cutFrontMatter(text)
	title, about := splitTitle(body)
	track := Track{ID: note.id, Title: cmp.Or(title, note.id), About: about}

	file := note.preferring(i18n.English)
	text, _ = b.readText(file, new(problems))
	front, _, _ := cutFrontMatter(text)
	for _, f := range b.readFields(b.shown(file), front, []string{"host", "exercises"}, found) {
		if f.name == "host" {
			track.Host = model.Host(f.choice(string(model.HostBrowser), string(model.HostNode)))
		} else {
			track.Exercises = b.expand(f)
		}
	}
	return track
}

// expand lists the exercises that a field names, by their own ids or by their topics, each once.
func (b *Bank) expand(f field) []string {
	var ids []string
	taken := map[*entry]bool{}
	for _, word := range f.words {
		known := false
		for _, e := range b.entries {
			if !strings.EqualFold(e.id, word) && !strings.EqualFold(e.topic, word) {
				continue
			}
			if !taken[e] {
				ids = append(ids, e.id)
			}
			known, taken[e] = true, true
		}
		if !known {
			f.reject(i18n.M("%q is no exercise or topic of this pack. Did you mean %s?", word, suggest.Nearest(word, append(b.IDs(), b.topics...))))
		}
	}
	return ids
}
