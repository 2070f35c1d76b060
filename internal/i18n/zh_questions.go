package i18n

var zhQuestions = catalogue{}
