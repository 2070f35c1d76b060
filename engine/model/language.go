package model

// LanguageTraits are the ways in which runtimes differ in their syntax, built-ins, error messages and console.
type LanguageTraits struct{}

var (
	node8Language    = LanguageTraits{}
	node10Language   = node8Language
	node11Language   = node10Language
	node22Language   = node11Language
	node24Language   = node22Language
	node26Language   = node24Language
	chromiumLanguage = node26Language
	firefoxLanguage  = node26Language
)
