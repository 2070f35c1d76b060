// Package roster is on its way to classroom/internal/roster.
package roster

import "loopquiz/classroom/internal/roster"

type (
	Student = roster.Student
	Folders = roster.Folders
)

var (
	Read     = roster.Read
	Loose    = roster.Loose
	NewIndex = roster.NewIndex
)
