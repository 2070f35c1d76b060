// Package progress keeps a learner's answers, and schedules their reviews.
package progress

import (
	"database/sql"
	"errors"
	"strings"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
)

// Store is the learner's progress in one pack. Any number of processes can use the same file at once.
type Store struct {
	file file
	pack string
}

// Open returns the progress in a pack, "" being the built-in bank. The file is not touched until it is needed.
func Open(path, pack string) *Store {
	return &Store{file: file{path: path, migrations: migrations}, pack: pack}
}

// Close lets go of the file. Everything recorded is already in it.
func (s *Store) Close() {
	if s.file.db != nil {
		_ = s.file.db.Close()
	}
}

// CheckWritable says, before the first answer, that the folder will not take it.
func (s *Store) CheckWritable() error { return s.file.checkWritable() }

// Attempt is one answer, or a question passed over.
type Attempt struct {
	Time     time.Time
	Exercise string
	Model    *model.Model
	Answer   string // empty if the question was passed over, which moves its card but is not kept as an attempt
	Outcome  Outcome
	Score    float64
	Held     []misconception.ID // the misconceptions that explain a wrong answer
	Move     Move
}

// Move is what an attempt does to a card. In a question of several parts, it speaks for them all.
type Move struct {
	Card    *Card // nil if there is none to move; only its exercise, topic and level are read
	Outcome Outcome
	Held    []misconception.ID
	// Unlisted is the card's program, if the bank does not have it. Such a card begins only with a miss.
	Unlisted *engine.Program
	Mistake  *Mistake // the entry for the mistake book, if the outcome is Wrong
}

// longestAnswer bounds what a stray paste can add to the file.
const longestAnswer = 16 << 10

func shortened(answer string) string {
	return strings.ToValidUTF8(answer[:min(len(answer), longestAnswer)], "")
}

// Record commits an attempt, and moves its card, before it returns.
func (s *Store) Record(a Attempt) error {
	return s.file.write(func(tx *sql.Tx) error {
		if a.Answer != "" {
			_, err := tx.Exec(`INSERT INTO attempts (time, pack, exercise, model, answer, outcome, score, held) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
				a.Time.Unix(), s.pack, a.Exercise, a.Model.ID, shortened(a.Answer), string(a.Outcome), a.Score, beliefIDs(a.Held))
			if err != nil {
				return err
			}
		}
		if a.Move.Card == nil {
			return nil
		}
		return errors.Join(s.moveCard(tx, a), s.updateBook(tx, a))
	})
}

const cardColumns = `exercise, topic, level, model, solved, last, streak, due, held`

func (s *Store) moveCard(tx *sql.Tx, a Attempt) error {
	card, err := scanCard(tx.QueryRow(`SELECT `+cardColumns+` FROM cards WHERE pack = ? AND exercise = ?`, s.pack, a.Move.Card.Exercise))
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if program := a.Move.Unlisted; program != nil && err != nil {
		if a.Move.Outcome != Wrong && a.Move.Outcome != GaveUp {
			return nil
		}
		if _, err := tx.Exec(`REPLACE INTO programs VALUES (?, ?, ?)`, a.Move.Card.Exercise, program.Name, program.Source); err != nil {
			return err
		}
	}
	card = card.after(a.Move.Outcome, a.Move.Held, a.Time)
	due := sql.NullInt64{Int64: card.Due.Unix(), Valid: !card.Due.IsZero()}
	_, err = tx.Exec(`REPLACE INTO cards (pack, `+cardColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		s.pack, a.Move.Card.Exercise, a.Move.Card.Topic, a.Move.Card.Level, a.Model.ID, card.Solved, string(card.Last), card.Streak, due, beliefIDs(card.Held))
	return err
}

type scanner interface{ Scan(...any) error }

func scanCard(row scanner) (Card, error) {
	var card Card
	var modelID, held string
	var due sql.NullInt64
	err := row.Scan(&card.Exercise, &card.Topic, &card.Level, &modelID, &card.Solved, &card.Last, &card.Streak, &due, &held)
	card.Model, card.Held = model.ByID(modelID), beliefsOf(held)
	if due.Valid {
		card.Due = time.Unix(due.Int64, 0)
	}
	return card, err
}

// Cards returns the card of every exercise that the learner has met, the first to fall due first.
func (s *Store) Cards() ([]Card, error) {
	var cards []Card
	err := s.eachRow(1, `SELECT `+cardColumns+` FROM cards WHERE pack = ? ORDER BY due NULLS LAST, exercise`, func(rows *sql.Rows) error {
		card, err := scanCard(rows)
		cards = append(cards, card)
		return err
	})
	return cards, err
}

// Totals counts the attempts.
type Totals struct {
	Attempts, Right int
	Mistakes        map[misconception.ID]int
}

// Totals goes through all the attempts, and so reports damage anywhere in the file.
func (s *Store) Totals() (Totals, error) {
	totals := Totals{Mistakes: map[misconception.ID]int{}}
	if err := s.file.read(1, func(*sql.DB) error { return s.file.inspect() }); err != nil {
		return totals, err
	}
	err := s.eachRow(1, `SELECT outcome, held, count(*) FROM attempts WHERE pack = ? GROUP BY outcome, held`, func(rows *sql.Rows) error {
		var outcome Outcome
		var held string
		var count int
		err := rows.Scan(&outcome, &held, &count)
		totals.Attempts += count
		if outcome.Correct() {
			totals.Right += count
		}
		for _, m := range beliefsOf(held) {
			totals.Mistakes[m] += count
		}
		return err
	})
	return totals, err
}

// eachRow runs a query whose one parameter is the pack.
func (s *Store) eachRow(format int, query string, visit func(*sql.Rows) error) error {
	return s.file.read(format, func(db *sql.DB) error {
		rows, err := db.Query(query, s.pack)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			if err := visit(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// Track is the id of the track that the learner follows, or "" for the whole course.
func (s *Store) Track() (track string, err error) {
	err = s.eachRow(2, `SELECT track FROM tracks WHERE pack = ?`, func(rows *sql.Rows) error { return rows.Scan(&track) })
	return track, err
}

// Follow sets the track.
func (s *Store) Follow(track string) error {
	return s.file.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`REPLACE INTO tracks VALUES (?, ?)`, s.pack, track)
		return err
	})
}

func beliefIDs(beliefs []misconception.ID) string {
	ids := make([]string, len(beliefs))
	for i, id := range beliefs {
		ids[i] = string(id)
	}
	return strings.Join(ids, " ")
}

func beliefsOf(ids string) []misconception.ID {
	var beliefs []misconception.ID
	for id := range strings.FieldsSeq(ids) {
		beliefs = append(beliefs, misconception.ID(id))
	}
	return beliefs
}
