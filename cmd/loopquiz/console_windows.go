package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableColor asks the console to understand escape codes, and reports whether it does.
// Text needs no such step: Go writes to a console in UTF-16, whatever its code page.
func enableColor(file *os.File) bool {
	console := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// systemLanguage is the language of Windows itself, which sets no LANG.
func systemLanguage() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
