package exercises

import "loopquiz/internal/i18n"

// The types in which this package, and those above it, take a language and give a text.
type (
	// Lang is "en" or "zh-CN".
	Lang = i18n.Lang
	// Message is a text whose language is chosen later, with Lang.Say.
	Message = i18n.Message
)
