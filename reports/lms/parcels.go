package lms

import (
	"archive/zip"
	"io"
	"strings"
	"time"
	"unicode"

	"loopquiz/classroom"
)

// Parcel is a file for one student.
type Parcel struct {
	Participant classroom.Participant
	Name        string
	Content     []byte
}

// MoodleZip writes the zip that an assignment's "Upload multiple feedback files in a zip" takes.
func MoodleZip(w io.Writer, parcels []Parcel) error {
	archive := zip.NewWriter(w)
	for _, p := range parcels {
		// Moodle cuts the folder's name at its underscores, and goes by the number alone.
		name := strings.Join(strings.FieldsFunc(p.Participant.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
		file, err := archive.CreateHeader(&zip.FileHeader{
			Name:   name + "_" + p.Participant.Number + "_assignsubmission_file/" + p.Name,
			Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC),
		})
		if err != nil {
			return err
		}
		if _, err := file.Write(p.Content); err != nil {
			return err
		}
	}
	return archive.Close()
}
