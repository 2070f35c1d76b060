package i18n

var zhFiles = catalogue{}
