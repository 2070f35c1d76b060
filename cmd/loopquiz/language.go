package main

import (
	"cmp"
	"os"
	"strings"

	"loopquiz/internal/i18n"
)

// language finds --lang before the flags are parsed, because help texts and flag errors need it too.
func language(args []string) i18n.Lang {
	tag := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLanguage())
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = value
		} else if arg == "--lang" && i+1 < len(args) {
			tag = args[i+1]
		}
	}
	lang, _ := i18n.Parse(tag)
	return lang
}
