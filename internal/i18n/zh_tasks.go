package i18n

var zhTasks = catalogue{}
