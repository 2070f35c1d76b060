package i18n

var zhLanguage = catalogue{
	{"SyntaxError: %s", "语法错误 SyntaxError: %s"},
	{"SyntaxError: %s (to run it as a module, name the file .mjs)", "语法错误 SyntaxError: %s（要作为模块运行，请把文件扩展名改为 .mjs）"},
	{`SyntaxError: %s (to run it as a module, write <script type="module">)`, `语法错误 SyntaxError: %s（要作为模块运行，请写成 <script type="module">）`},
	{"SyntaxError: %s (this is an ES module, which needs a newer Node and a file named .mjs)", "语法错误 SyntaxError: %s（这是 ES 模块，需要较新的 Node，且文件扩展名为 .mjs）"},
	{"the event loop still had work at the limit, after %s jobs", "运行 %s 个回调后达到上限，此时事件循环仍有任务"},
	{"nextTick callbacks still starved the %s callback of line %s at the limit, after %s jobs", "运行 %[3]s 个回调后达到上限，此时 nextTick 回调仍未清空，第 %[2]s 行的 %[1]s 回调得不到执行"},
	{"nextTick callbacks still starved the event loop at the limit, after %s jobs", "运行 %s 个回调后达到上限，此时 nextTick 回调仍未清空，事件循环无法继续"},
	{"microtasks still starved the %s callback of line %s at the limit, after %s jobs", "运行 %[3]s 个回调后达到上限，此时微任务仍未清空，第 %[2]s 行的 %[1]s 回调得不到执行"},
	{"microtasks still starved the event loop at the limit, after %s jobs", "运行 %s 个回调后达到上限，此时微任务仍未清空，事件循环无法继续"},
	{"the program is nested too deeply: the limit is %s brackets or %s levels", "程序嵌套太深：上限是 %s 层括号或 %s 层语法结构"},
}
