package assignment

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"loopquiz/engine/model"
	"loopquiz/exercises"
	"loopquiz/grader"
	"loopquiz/internal/i18n"
	"loopquiz/internal/textfile"
)

// FileName is the name of an assignment's file in its folder.
const FileName = "assignment.yaml"

const (
	maxFileBytes = 64 << 20
	maxPoints    = 1e6
)

// Load reads an assignment from its file, or from the folder that holds it.
func Load(path string) (*Assignment, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, FileName)
	}
	text, err := textfile.ReadFile(path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	a := &Assignment{Path: path}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true) // a misspelt setting must not pass for its default
	err = decoder.Decode(a)
	switch {
	case a.Format > Format:
		return nil, i18n.Errorf("%s is in format %d, and this loopquiz reads up to format %d. Use a newer release", path, a.Format, Format)
	case err != nil && (a.Format > 0 || strings.Contains(text, "fingerprint:")):
		return nil, i18n.Errorf("%s: %v", path, err)
	case a.Format < 1:
		return nil, i18n.Errorf("%s is not an assignment. Name the assignment.yaml that loopquiz assign wrote", path)
	}
	if err := a.check(); err != nil {
		return nil, i18n.Errorf("%s: %v", path, err)
	}
	return a, nil
}

func (a *Assignment) check() error {
	if err := cmp.Or(a.Scoring.Set(string(a.Scoring)), a.Policy.check()); err != nil {
		return err
	}
	if a.Feedback != "" {
		if err := a.Feedback.Set(string(a.Feedback)); err != nil {
			return err
		}
	}
	if a.Salt == "" || len(a.Questions) == 0 || len(a.Students)+len(a.Versions) == 0 || slices.Contains(a.Questions, nil) || slices.Contains(a.Students, nil) {
		return i18n.Errorf("the file is incomplete: it needs a salt, questions and students")
	}
	for i, q := range a.Questions {
		if err := q.check(); err != nil {
			return i18n.Errorf("question %d: %v", i+1, err)
		}
	}
	return checkStudents(a.Students)
}

func (q *Question) check() error {
	switch {
	case q.Model() == nil:
		return i18n.Errorf("there is no model %q", q.ModelID)
	case q.RivalID != "" && model.ByID(q.RivalID) == nil:
		return i18n.Errorf("there is no model %q", q.RivalID)
	case q.IsCode() != exercises.Ask(q.Kind).WantsCode():
		return i18n.Errorf("a task needs scenarios, and no other question has them")
	case slices.ContainsFunc(q.Variants, func(v *Variant) bool { return v != nil && strings.ContainsAny(v.File, `/\`) }):
		return i18n.Errorf("a program's file must have a plain name")
	case !(q.Points > 0 && q.Points <= maxPoints):
		return i18n.Errorf("points must be above 0 and at most a million")
	case len(q.Variants) == 0 || slices.Contains(q.Variants, nil):
		return i18n.Errorf("a program is missing")
	}
	return nil
}

// Marshal returns the file of a new assignment.
func (a *Assignment) Marshal() ([]byte, error) {
	var document yaml.Node
	if err := document.Encode(a); err != nil {
		return nil, err
	}
	document.HeadComment = a.Language.T("A loopquiz assignment. Keep it: grading and reprinting need it. It gives the key away, so do not publish it.\n" +
		"You may edit the title, scoring, feedback, deadline, weight and points. Leave the rest as it is.")
	return encode(&document)
}

// Text is code or prose of several lines.
type Text string

// MarshalYAML writes the text as it reads, unless it starts with white space, which the library cannot write so.
func (t Text) MarshalYAML() (any, error) {
	node := yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: string(t), Style: yaml.LiteralStyle}
	if strings.TrimLeftFunc(node.Value, unicode.IsSpace) != node.Value {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node, nil
}

// MarshalYAML writes the program as a Text.
func (v *Variant) MarshalYAML() (any, error) {
	return struct {
		File, Fingerprint string
		Program           Text
		grader.Layout     `yaml:",inline"`
		Explanation       Text `yaml:",omitempty"`
	}{v.File, v.Fingerprint, Text(v.Source), v.Layout, v.Explanation}, nil
}

// MarshalWith returns the stored file with more students at its end. The teacher's edits and comments stay.
// An assignment that has no file yet is written whole.
func (a *Assignment) MarshalWith(joiners []*Student) ([]byte, error) {
	if a.Path == "" {
		return a.Marshal()
	}
	text, err := textfile.ReadFile(a.Path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	var document, added yaml.Node
	if err := cmp.Or(yaml.Unmarshal([]byte(text), &document), added.Encode(joiners)); err != nil {
		return nil, err
	}
	for field := range slices.Chunk(document.Content[0].Content, 2) {
		if key, value := field[0], field[1]; key.Value == "students" {
			value.Content = append(value.Content, added.Content...)
		}
	}
	return encode(&document)
}

func encode(document *yaml.Node) ([]byte, error) {
	var file bytes.Buffer
	encoder := yaml.NewEncoder(&file)
	encoder.SetIndent(2)
	err := cmp.Or(encoder.Encode(document), encoder.Close())
	return file.Bytes(), err
}
