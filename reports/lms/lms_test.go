package lms

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"loopquiz/classroom/assignment"
	"loopquiz/engine"
	"loopquiz/engine/model"
	"loopquiz/exercises"
)

const (
	distinct  = "setTimeout(() => console.log('<b>&]]>'), 0); // last\nPromise.resolve().then(() => console.log('then'));\nconsole.log('0');\nconsole.log('1');"
	repeating = "setTimeout(() => console.log('a'), 0);\nPromise.resolve().then(() => console.log('b'));\nconsole.log('a');\nconsole.log('c');"
	starred   = "console.log('2*3');\nconsole.log('2*3');"
)

func question(t *testing.T, source string, variants int) assignment.Group {
	t.Helper()
	exercise := &exercises.Exercise{
		ID: "test", Topic: "a/b", Program: engine.Program{Name: "test.js", Source: source},
		English: exercises.Text{Title: "<i>", Explanation: "Because <script>\n\n```js\nf()\ng()\n```"},
	}
	q, err := assignment.NewGroup(new(engine.Engine), exercises.Item{Exercise: exercise, Model: model.Node}, variants, "1", Formats()[1].NeedsOptions)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func written(t *testing.T, format int) []byte {
	t.Helper()
	bank := Bank{Title: "Week 1", Groups: slices.Values([]assignment.Group{question(t, distinct, 1), question(t, repeating, 1), question(t, starred, 1)})}
	return exported(t, bank, format)
}

func exported(t *testing.T, bank Bank, format int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := Formats()[format].Write(bank, &file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func parse(t *testing.T, document []byte) (root element) {
	t.Helper()
	if err := xml.Unmarshal(document, &root); err != nil {
		t.Fatal(err)
	}
	return root
}

// find returns the text of each element, or the value of each attribute, at a path such as "answer/@fraction".
func find(e element, path string) (found []string) {
	name, rest, deeper := strings.Cut(path, "/")
	for _, attribute := range e.Attributes {
		if "@"+attribute.Name.Local == name {
			found = append(found, attribute.Value)
		}
	}
	for _, child := range e.Children {
		if child.XMLName.Local == name && deeper {
			found = append(found, find(child, rest)...)
		} else if child.XMLName.Local == name {
			found = append(found, child.Text)
		}
	}
	return found
}

func expect(t *testing.T, e element, path string, want ...string) {
	t.Helper()
	if got := find(e, path); !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", path, got, want)
	}
}

func TestMoodle(t *testing.T) {
	quiz := parse(t, written(t, 0))
	expect(t, quiz, "question/@type", "category", "ordering", "multichoice", "shortanswer")
	expect(t, quiz, "question/category/text", "$course$/top/Week 1/a//b")
	ordering, choice, short := quiz.Children[1], quiz.Children[2], quiz.Children[3]
	expect(t, ordering, "selecttype", "ALL")
	expect(t, ordering, "selectcount", "4")
	// Moodle 4.5 imports nothing without shownumcorrect, and every other grading type pays for a shuffle.
	expect(t, ordering, "shownumcorrect", "1")
	expect(t, ordering, "gradingtype", "ALL_OR_NOTHING")
	expect(t, ordering, "answer/text", "<code>0</code>", "<code>1</code>", "<code>then</code>", "<code>&lt;b&gt;&amp;]]&gt;</code>")
	expect(t, short, "answer/text", `2\*3, 2\*3`, `2\*3,2\*3`, `2\*3，2\*3`, `2\*3 2\*3`)

	right := slices.Index(find(choice, "answer/@fraction"), "100")
	if got := find(choice, "answer/text")[right]; !strings.Contains(got, ">a\nc\nb\na<") {
		t.Errorf("the right option is %q", got)
	}
	if text := find(ordering, "questiontext/text")[0]; strings.Contains(text, "last") {
		t.Errorf("a comment is left in %q", text)
	}
	if feedback := find(ordering, "generalfeedback/text")[0]; !strings.Contains(feedback, "Because &lt;script&gt;") {
		t.Errorf("the feedback is %q", feedback)
	}
}

func TestVariantsComeAsGroupsToDrawFrom(t *testing.T) {
	bank := Bank{Title: "Week 1", Groups: slices.Values([]assignment.Group{question(t, distinct, 3), question(t, starred, 1)})}
	quiz := parse(t, exported(t, bank, 0))
	expect(t, quiz, "question/@type", "category", "ordering", "ordering", "ordering", "category", "shortanswer")
	expect(t, quiz, "question/category/text", "$course$/top/Week 1/a//b/test", "$course$/top/Week 1/a//b")
	expect(t, quiz, "question/idnumber", "test #1", "test #2", "test #3", "test") // Moodle drops one that comes again

	open := unzipped(t, exported(t, bank, 1))
	files := find(open("imsmanifest.xml"), "resources/resource/file/@href")
	expect(t, open(files[1]), "points_possible", "2")
	expect(t, open(files[0]), "assessment/section/section/selection_ordering/selection/selection_number", "1")
	expect(t, open(files[0]), "assessment/section/section/item/@title", "test: <i> #1", "test: <i> #2", "test: <i> #3")
}

func unzipped(t *testing.T, file []byte) func(name string) element {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return func(name string) element {
		content, err := fs.ReadFile(archive, name)
		if err != nil {
			t.Fatal(err)
		}
		return parse(t, content)
	}
}

func TestQTI(t *testing.T) {
	open := unzipped(t, written(t, 1))
	manifest := open("imsmanifest.xml")
	expect(t, manifest, "resources/resource/dependency/@identifierref", find(manifest, "resources/resource/@identifier")[1])
	files := find(manifest, "resources/resource/file/@href")
	expect(t, open(files[1]), "points_possible", "3")

	items := open(files[0]).Children[0].Children[1].Children
	expect(t, items[2], "resprocessing/respcondition/conditionvar/varequal", "2*3, 2*3", "2*3,2*3", "2*3，2*3", "2*3 2*3")
	choice := items[1]
	expect(t, choice, "itemmetadata/qtimetadata/qtimetadatafield/fieldentry", "multiple_choice_question", "1")
	expect(t, choice, "resprocessing/respcondition/displayfeedback/@linkrefid", find(choice, "itemfeedback/@ident")...)
	tested := find(choice, "resprocessing/respcondition/conditionvar/varequal")
	const option = "presentation/response_lid/render_choice/response_label/"
	right := slices.Index(find(choice, option+"@ident"), tested[len(tested)-1])
	if got := find(choice, option+"material/mattext")[right]; !strings.Contains(got, ">a\nc\nb\na<") {
		t.Errorf("the option that scores is %q", got)
	}
}

func TestAnki(t *testing.T) {
	reader := csv.NewReader(bytes.NewReader(written(t, 2)))
	reader.Comma, reader.Comment, reader.FieldsPerRecord = '\t', '#', 4
	notes, err := reader.ReadAll()
	if err != nil || len(notes) != 3 {
		t.Fatal(notes, err)
	}
	// Anki takes the last of these that the collection has.
	if file := string(written(t, 2)); !strings.Contains(file, "\n#notetype:问答题\n#notetype:Basic\n") {
		t.Errorf("the file is %s", file)
	}
	back, tags, deck := notes[0][1], notes[0][2], notes[0][3]
	if !strings.Contains(back, "0<br>1<br>then<br>&lt;b&gt;") || !strings.Contains(back, "f()<br>g()") || tags != "loopquiz node a/b" || deck != "Week 1::a/b" {
		t.Errorf("got %q", notes[0])
	}
}

func TestWhatAFormatCannotExpress(t *testing.T) {
	moodle, anki := Formats()[0], Formats()[2]
	for source, reason := range map[string]string{
		"setTimeout(() => console.log(1), 0); setImmediate(() => console.log(2));": "2 possible orders",
		"console.log('a, b'); console.log('a, b');":                                "cannot be typed",
		"console.log('a'); console.log('A'); console.log('a');":                    "cannot be typed",
	} {
		q := question(t, source, 1)
		if err := moodle.Check(q, false); err == nil || !strings.Contains(err.Error(), reason) || anki.Check(q, false) != nil {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

// BenchmarkBank works out four variants of every program of the bank.
func BenchmarkBank(b *testing.B) {
	items, err := exercises.Selection{}.Matching(exercises.Builtin())
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		for _, item := range items {
			_, _ = assignment.NewGroup(new(engine.Engine), item, 4, "1", Formats()[0].NeedsOptions) // a task has no group
		}
	}
}
