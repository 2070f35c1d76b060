package i18n

func init() {
	addChinese(catalogue{
		{"Learn and grade the JavaScript event loop", "学习 JavaScript 事件循环（event loop），并为练习评分"},
		{"Predict what a program prints, and learn why, in a browser and in each version of Node.\nWith no command, loopquiz starts the quiz where you stopped.", "预测程序在浏览器和各个 Node 版本中的输出，并弄懂原因。\n不带命令时，loopquiz 会从上次停下的地方继续练习。"},
		{"Usage:", "用法："},
		{"Commands:", "命令："},
		{"Learn:", "学习："},
		{"Look into a program:", "分析程序："},
		{"Teach:", "教学："},
		{"Other commands:", "其他命令："},
		{"Examples:", "示例："},
		{"Flags:", "选项："},
		{"Flags of every command:", "通用选项："},
		{"%s (default: %s)", "%s（默认：%s）"},
		{"the `LANGUAGE` of messages: en or zh-CN (default: the locale's)", "提示信息的语言 `LANGUAGE`：en 或 zh-CN（默认跟随系统）"},
		{"use the exercises in `DIR`, not the built-in ones", "使用 `DIR` 中的题目，而不是内置题库"},
		{"print JSON, one object a line", "输出 JSON，每行一个对象"},
		{"show this help", "显示帮助"},
		{"print the version", "显示版本"},
		{"Show the help of a command", "显示某个命令的帮助"},
		{"Print a script that completes commands, exercise ids, topics and models", "输出自动补全脚本，可补全命令、题目 id、主题和模型"},
		{"Print the completion script for %s", "输出 %s 的自动补全脚本"},
		{"leave out descriptions", "不附带说明文字"},

		{"%q is not a command. To run that file: loopquiz run %s", "%q 不是命令。要运行这个文件，请用：loopquiz run %s"},
		{"unknown command %q. Did you mean %s? See: %s --help", "没有 %q 这个命令。是不是想用 %s？详见：%s --help"},
		{"unknown flag %q. Did you mean --%s? See: %s --help", "没有 %q 这个选项。是不是想用 --%s？详见：%s --help"},
		{"unknown language %q. The languages are en and zh-CN", "不支持语言 %q。可选的语言是 en 和 zh-CN"},
		{"unknown model %q. Did you mean %s? The models are: %s", "没有 %q 这个模型。是不是想用 %s？可选的模型有：%s"},
		{"wrong arguments. Usage: %s\nSee: %s --help", "参数不对。用法：%s\n详见：%s --help"},
		{"%q is not a valid value for --%s. See: %s --help", "%q 不是 --%s 的有效取值。详见：%s --help"},
		{"--%s is needed. See: %s --help", "缺少 --%s。详见：%s --help"},
		{"--%s needs a value", "--%s 后面需要一个值"},
		{"%s is %v of %d KB", "%s %v（%d KB）"},
		{"larger than the limit", "超过了大小上限"},
	})
}
