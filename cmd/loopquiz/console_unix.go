//go:build !windows

package main

import "os"

func enableColor(file *os.File) bool { return isTerminal(file) && os.Getenv("TERM") != "dumb" }

// systemLanguage is empty because the locale's variables say it all.
func systemLanguage() string { return "" }
