package progress

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"time"

	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises/misconception"
)

// Mistake is an entry of the mistake book: a question whose last answer was wrong.
type Mistake struct {
	Exercise string // that of its card
	Time     time.Time
	Program  engine.Program // as it was asked, which may be a variant. Format 1 did not keep it
	Model    *model.Model
	Answer   string
	Held     []misconception.ID
}

func (s *Store) updateBook(tx *sql.Tx, a Attempt) (err error) {
	switch m := a.Move.Mistake; {
	case m != nil:
		_, err = tx.Exec(`REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			s.pack, a.Move.Card.Exercise, a.Time.Unix(), m.Program.Name, m.Program.Source, m.Model.ID, shortened(m.Answer), beliefIDs(m.Held))
	case a.Move.Outcome.Correct():
		_, err = tx.Exec(`DELETE FROM mistakes WHERE pack = ? AND exercise = ?`, s.pack, a.Move.Card.Exercise)
	}
	return err
}

// Mistakes returns the mistake book, the oldest entry first.
func (s *Store) Mistakes() ([]Mistake, error) {
	var book []Mistake
	err := s.eachRow(2, `SELECT exercise, time, name, source, model, answer, held FROM mistakes WHERE pack = ? ORDER BY time, rowid`, func(rows *sql.Rows) error {
		var m Mistake
		var seconds int64
		var modelID, held string
		err := rows.Scan(&m.Exercise, &seconds, &m.Program.Name, &m.Program.Source, &modelID, &m.Answer, &held)
		m.Time, m.Model, m.Held = time.Unix(seconds, 0), model.ByID(modelID), beliefsOf(held)
		book = append(book, m)
		return err
	})
	return book, err
}

// UnlistedID names the card of a program that the bank does not have, whatever its file was called.
func UnlistedID(program engine.Program) string {
	sum := sha256.Sum256([]byte(program.Source))
	return ProgramPrefix + hex.EncodeToString(sum[:6])
}

// Unlisted returns the program of such a card.
func (s *Store) Unlisted(id string) (program engine.Program, err error) {
	err = s.file.read(2, func(db *sql.DB) error {
		return db.QueryRow(`SELECT name, source FROM programs WHERE exercise = ?`, id).Scan(&program.Name, &program.Source)
	})
	return program, err
}
