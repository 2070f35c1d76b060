package exercises

import "loopquiz/internal/i18n"

// Bank is a set of exercises in teaching order: the built-in one, or a teacher's pack.
type Bank struct{}

// Topic is a chapter of a bank.
type Topic struct {
	ID     string
	Title  string
	Lesson string // Markdown, one screen; may be empty
}

// Builtin returns the bank inside the binary. It reads an exercise only when asked for it.
func Builtin() *Bank { return &Bank{} }

// OpenPack returns the exercises in a folder.
func OpenPack(string) (*Bank, error) { return &Bank{}, nil }

// IDs lists the exercises in teaching order, without reading them.
func (b *Bank) IDs() []string { return nil }

// Find returns one exercise. The error for an unknown id suggests the nearest.
func (b *Bank) Find(string) (*Exercise, error) { return nil, nil }

// All returns every exercise, in teaching order.
func (b *Bank) All() ([]*Exercise, error) { return nil, nil }

// TopicIDs lists the topics in teaching order.
func (b *Bank) TopicIDs() []string { return nil }

// Topic returns a topic in a language. The error for an unknown id suggests the nearest.
func (b *Bank) Topic(string, i18n.Lang) (Topic, error) { return Topic{}, nil }
