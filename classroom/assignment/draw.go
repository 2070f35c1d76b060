package assignment

import (
	"cmp"
	"errors"
	"slices"

	"loopquiz/engine"
	"loopquiz/engine/fault"
	"loopquiz/exercises"
	"loopquiz/exercises/generate"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
)

// drawn is an exercise that is to be asked, and how.
type drawn struct {
	*grader.Subject
	kind grader.Kind
}

func (d drawn) item() exercises.Item { return exercises.Item{Exercise: d.Exercise, Model: d.Model} }

// drawing is the choice of a plan's questions.
type drawing struct {
	Plan
	engine       *engine.Engine
	subjects     map[exercises.Item]*grader.Subject
	owed         map[grader.Kind]int // how many more questions each style is to have
	drawn        []drawn
	passableLeft int // how many more predictions may be ones that a guess misses only narrowly
	notes        []i18n.Message
	broken       error // of the first program that could not be run
}

// draw chooses the exercises. Its notes say where they fall short of what was asked for.
func (p Plan) draw(e *engine.Engine) ([]drawn, []i18n.Message, error) {
	d := &drawing{Plan: p, engine: e, subjects: map[exercises.Item]*grader.Subject{}, owed: map[grader.Kind]int{}}
	d.Styles = d.Styles.orPredict()
	var err error
	if len(p.IDs) > 0 {
		err = d.takeNamed()
	} else {
		err = d.takeDealt()
	}
	for _, kind := range d.Styles {
		if len(d.drawn) >= len(d.Styles) && !slices.ContainsFunc(d.drawn, func(q drawn) bool { return q.kind == kind }) && kind != grader.Predict {
			d.notes = append(d.notes, i18n.M("no question is in the style %s, which suits none of the programs", Styles{kind}.String()))
		}
	}
	return d.drawn, d.notes, cmp.Or(d.broken, err)
}

// Items draws the plan's exercises for another tool to ask.
func (p Plan) Items(e *engine.Engine) (items []exercises.Item, notes []exercises.Message, err error) {
	chosen, notes, err := p.draw(e)
	for _, d := range chosen {
		items = append(items, d.item())
	}
	return items, notes, err
}

func (d *drawing) subject(item exercises.Item) *grader.Subject {
	if d.subjects[item] == nil {
		d.subjects[item] = grader.NewSubject(d.engine, item.Exercise, item.Model)
	}
	return d.subjects[item]
}

// suits keeps a comparison to the host of the track, whose students know no other.
func (d *drawing) suits(subject *grader.Subject, kind grader.Kind) grader.Suitability {
	suitability := subject.Suits(kind)
	if kind == grader.Compare && suitability > grader.Unsuited && d.Track != "" {
		track, _ := d.Bank.Track(d.Track, i18n.English) // Matching has reported an unknown one
		if q, err := subject.Restore(kind, grader.Layout{}); err != nil || track.Host != "" && q.Keys[1].Model.Host != track.Host {
			return grader.Unsuited
		}
	}
	return suitability
}

func (d *drawing) takeNamed() error {
	items, err := generate.Draw(d.engine, d.Bank, d.Selection)
	kinds := d.Styles.share(len(items), func(i int, kind grader.Kind) grader.Suitability { return d.suits(d.subject(items[i]), kind) })
	for i, item := range items {
		if item.Exercise.Ask.WantsCode() {
			kinds[i] = grader.KindOf(item.Exercise)
		} else if !slices.Contains(d.Styles, kinds[i]) {
			d.notes = append(d.notes, i18n.M("%s does not suit the style %s, so its question asks for the output", item.Exercise.ID, d.Styles.String()))
		}
		d.drawn = append(d.drawn, drawn{d.subject(item), kinds[i]})
	}
	return err
}

// standard is what a program must meet to be drawn.
type standard struct {
	least        grader.Suitability
	plain        bool // it has variants if they are wanted, and is a script unless topics were named
	spread       bool // its topic has not had its share
	overQuota    bool // it may take a style that has had its share
	anyStyle     bool // it may be asked for its output instead
	allowGuesses bool
}

// deal shuffles the items so that each is as likely as any other to come early, and those of a topic stand evenly apart.
// If topics took turns instead, the one suitable program of a small topic would be in every third assignment.
func deal(items []exercises.Item, seed string) []exercises.Item {
	random := generate.Random(seed, "pick")
	dealt := slices.Clone(items)
	random.Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	sizes, next := map[string]float64{}, map[string]float64{}
	for _, item := range dealt {
		sizes[item.Exercise.Topic]++
		next[item.Exercise.Topic] = random.Float64()
	}
	places := map[exercises.Item]float64{}
	for _, item := range dealt {
		topic := item.Exercise.Topic
		places[item] = next[topic] / sizes[topic]
		next[topic]++
	}
	slices.SortStableFunc(dealt, func(a, b exercises.Item) int { return cmp.Compare(places[a], places[b]) })
	return dealt
}

// takeDealt goes through the shuffled exercises again and again, each time asking less.
func (d *drawing) takeDealt() error {
	if d.Tasks > d.Count {
		return i18n.Errorf("--tasks counts among --count, so it cannot be larger")
	}
	var matching []exercises.Item
	if !d.Generated || d.Tasks > 0 {
		var err error
		if matching, err = d.Matching(d.Bank); err != nil {
			return err
		}
	}
	dealt := deal(matching, d.Seed)
	if d.takeTasks(dealt, d.Tasks); len(d.drawn) < d.Tasks {
		return i18n.Errorf("--tasks is %d, but the tasks that match number %d. Ask for fewer, or widen the choice", d.Tasks, len(d.drawn))
	}
	for i := range d.Count - d.Tasks {
		d.owed[d.Styles[i%len(d.Styles)]]++
	}
	var err error
	if d.Generated {
		err = d.takeGenerated(true)
	} else {
		err = d.takeFromBank(dealt)
	}
	rank := func(q drawn) int {
		if i := slices.Index(matching, q.item()); q.Exercise.Ask.WantsCode() {
			return len(matching) + 1 + i
		} else if i >= 0 {
			return i
		}
		return len(matching)
	}
	slices.SortStableFunc(d.drawn, func(a, b drawn) int { return cmp.Compare(rank(a), rank(b)) })
	return err
}

func (d *drawing) takeFromBank(dealt []exercises.Item) error {
	d.passableLeft = d.owed[grader.Predict] / 2
	d.takePrograms(dealt, standard{least: grader.WellSuited, plain: true, spread: true})
	d.takePrograms(dealt, standard{least: grader.WellSuited, plain: true})
	d.passableLeft = 0
	d.takePrograms(dealt, standard{least: grader.WellSuited})
	d.takePrograms(dealt, standard{least: grader.Passable})
	d.takePrograms(dealt, standard{least: grader.Passable, overQuota: true})
	isOwnPack := d.Bank != exercises.Builtin()
	if !isOwnPack && d.Track == "" && generate.SpecOf(d.Selection).Check() == nil {
		if err := d.takeGenerated(false); err != nil {
			return err
		}
	}
	if slices.Contains(d.Styles, grader.Predict) {
		d.takeTasks(dealt, d.Count)
	}
	fair := len(d.drawn)
	d.takePrograms(dealt, standard{least: grader.Passable, overQuota: true, allowGuesses: true})
	switch guessable := d.drawn[fair:]; {
	case len(d.drawn) < d.Count && !slices.Contains(d.Styles, grader.Predict):
		return i18n.Errorf("%d questions were asked for, but only %d match and suit the style %s. Ask for fewer, or widen the choice", d.Count, fair, d.Styles.String())
	case len(d.drawn) < d.Count:
		return i18n.Errorf("%d questions were asked for, but only %d match. Ask for fewer, widen the choice, or add --generated", d.Count, len(d.drawn))
	case len(guessable) > 0 && !isOwnPack:
		return i18n.Errorf("%d questions were asked for, but only %d match that a guess does not get right. Ask for fewer, widen the choice, or name them with --id", d.Count, fair)
	default:
		for _, q := range guessable { // the teacher wrote them, and the pack has no others
			d.notes = append(d.notes, i18n.M("a guess that needs no understanding gets %s right", q.Exercise.ID))
		}
	}
	return nil
}

// takeGenerated fills what places it can with fresh programs, or all of them if it must.
func (d *drawing) takeGenerated(must bool) error {
	const spare = 24
	if len(d.drawn) == d.Count {
		return nil
	}
	s := d.Selection
	s.Generated, s.Count = true, 0
	for _, factor := range []int{1, 3} {
		tried := s.Count
		s.Count = min(generate.MaxCount, factor*(d.Count+spare))
		items, err := generate.Draw(d.engine, nil, s)
		if err != nil {
			return err
		}
		d.takePrograms(items[tried:], standard{least: grader.WellSuited})
		if factor > 1 {
			d.takePrograms(items[tried:], standard{least: grader.Passable})
			d.takePrograms(items[tried:], standard{least: grader.Passable, overQuota: true, anyStyle: must})
		}
		if len(d.drawn) == d.Count {
			return nil
		}
	}
	if must {
		return i18n.Errorf("%d questions were asked for, but only %d that suit could be generated. Ask for fewer, or widen the choice", d.Count, len(d.drawn))
	}
	return nil
}

func (d *drawing) has(item exercises.Item) bool {
	return slices.ContainsFunc(d.drawn, func(q drawn) bool { return q.item() == item })
}

func (d *drawing) takeTasks(items []exercises.Item, upTo int) {
	for _, item := range items {
		if len(d.drawn) < upTo && item.Exercise.Ask.WantsCode() && !d.has(item) {
			d.drawn = append(d.drawn, drawn{d.subject(item), grader.KindOf(item.Exercise)})
		}
	}
}

func (d *drawing) takePrograms(items []exercises.Item, s standard) {
	for _, item := range items {
		if len(d.drawn) == d.Count || d.has(item) || s.spread && d.hasEnoughOf(item.Exercise.Topic) || !d.isFair(item, s) {
			continue
		}
		subject := d.subject(item)
		kind := d.styleFor(subject, s)
		isPassable := kind == "" && d.admitsPassable(subject)
		if kind == "" && !isPassable || s.plain && !d.isPlain(item) {
			continue
		}
		if isPassable {
			kind = grader.Predict
			d.passableLeft--
		}
		d.drawn = append(d.drawn, drawn{subject, kind})
		d.owed[kind]--
	}
}

// admitsPassable lets in a program that is only passable, since few outside the interview questions are well suited.
// A slip in one earns little, so they are at most half of the predictions. With fewer lines, a shuffle would earn much.
func (d *drawing) admitsPassable(subject *grader.Subject) bool {
	const leastLines = 4
	key, _ := subject.Key() // isFair has seen it
	return d.passableLeft > 0 && d.owed[grader.Predict] > 0 && len(key.Usual()) >= leastLines
}

// hasEnoughOf reports whether a topic has its share of the programs: an equal one among named topics, and half at most.
func (d *drawing) hasEnoughOf(topic string) bool {
	taken := 0
	for _, q := range d.drawn[d.Tasks:] {
		if q.Exercise.Topic == topic {
			taken++
		}
	}
	return taken*max(2, len(d.Topics)) >= d.Count-d.Tasks
}

// isFair reports whether a program has a key that can be marked, and that takes understanding to find.
func (d *drawing) isFair(item exercises.Item, s standard) bool {
	if item.Exercise.Ask.WantsCode() {
		return false
	}
	key, err := d.subject(item).Key()
	if failed, ok := errors.AsType[*fault.Error](err); ok && d.broken == nil {
		d.broken = failed
	}
	if err != nil || key.Result.Orders[0].Endless != nil || !key.Result.Single() && (!d.AllowRaces || !key.Result.Complete) {
		return false
	}
	return s.allowGuesses || !key.Guessable()
}

func (d *drawing) isPlain(item exercises.Item) bool {
	if program := item.Exercise.Program; len(d.Topics) == 0 && d.Bank == exercises.Builtin() && (program.IsPage() || program.IsModule()) {
		return false
	}
	if d.Variants < 2 || d.Same {
		return true
	}
	variants, _ := generate.Variants(d.engine, item, 1, d.Seed)
	return len(variants) > 0
}

// styleFor is the choosiest style that the program may take, or "".
func (d *drawing) styleFor(subject *grader.Subject, s standard) grader.Kind {
	var best grader.Kind
	for _, kind := range slices.Backward(d.Styles) {
		if (d.owed[kind] > 0 || s.overQuota) && (best == "" || s.overQuota && d.owed[kind] > d.owed[best]) && d.suits(subject, kind) >= s.least {
			best = kind
		}
	}
	if best == "" && s.anyStyle {
		d.notes = append(d.notes, i18n.M("%s does not suit the style %s, so its question asks for the output", subject.Exercise.ID, d.Styles.String()))
		return grader.Predict
	}
	return best
}
