package lms

import (
	"archive/zip"
	"io"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"loopquiz/classroom"
)

// Parcel is a file for one student.
type Parcel struct {
	Participant classroom.Participant
	File        classroom.File
}

// MoodleZip is the zip that an assignment's "Upload multiple feedback files in a zip" takes.
func MoodleZip(path string, parcels []Parcel) classroom.File {
	files := make([]classroom.File, len(parcels))
	for i, p := range parcels {
		// Moodle cuts the folder's name at its underscores, and goes by the number alone.
		words := strings.FieldsFunc(p.Participant.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		folder := strings.Join(words, " ") + "_" + p.Participant.Number + "_assignsubmission_file/"
		files[i] = classroom.File{Path: folder + filepath.Base(p.File.Path), Render: p.File.Render}
	}
	return classroom.File{Path: path, Render: func(w io.Writer) error { return writeZip(w, files) }}
}

func writeZip(w io.Writer, files []classroom.File) error {
	sameEveryRun := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	archive := zip.NewWriter(w)
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Path, Method: zip.Deflate, Modified: sameEveryRun})
		if err != nil {
			return err
		}
		if err := file.Render(entry); err != nil {
			return err
		}
	}
	return archive.Close()
}
