package i18n

var zhEngine = catalogue{
	{"%s cannot run an ES module", "%s 不能运行 ES 模块"},
	{"%s is not modelled, so the output cannot be predicted", "引擎没有模拟 %s，因此无法预测输出"},
	{"a page needs a browser model, not %s", "网页只能用浏览器模型运行，不能用 %s"},
	{"%s is used while another operation changes it, so the output cannot be predicted", "%s 在被另一个操作修改的同时又被使用，因此无法预测输出"},
	{"%s has to wait for a thread of the pool, so the output cannot be predicted", "%s 需要等待线程池中的空闲线程，因此无法预测输出"},
	{"%s ends while an uncaught exception has left callbacks queued, so the output cannot be predicted", "%s 结束时，队列里还有未捕获的异常留下的回调，因此无法预测输出"},
	{"cannot start the process that runs programs: %s", "无法启动用于运行程序的进程：%s"},
	{"the engine failed, which is a bug in loopquiz (please report it with this program): %s", "引擎出错了，这是 loopquiz 自身的缺陷（请附上这个程序向我们报告）：%s"},
	{"endless loop: stopped at the limit of %s iterations", "死循环：已达到 %s 次迭代的上限，程序被终止"},
	{"endless output: stopped at the limit of %s lines or %s MB", "输出没有尽头：已达到 %s 行或 %s MB 的上限，程序被终止"},
	{"endless recursion: stopped at the limit of %s nested calls", "无限递归：已达到 %s 层调用的上限，程序被终止"},
	{"endless recursion: stopped at the stack limit of %s MB", "无限递归：已达到 %s MB 的栈上限，程序被终止"},
	{"stopped at the limit of %s jobs", "已达到 %s 个回调的上限，程序被终止"},
	{"the program takes too long: stopped at the time limit of %s seconds", "程序运行太久：已达到 %s 秒的时间上限，程序被终止"},
	{"the program is larger than the limit of %s MB", "程序超过了 %s MB 的大小上限"},
	{"the loop needs more than the limit of %s iterations", "这个循环需要的迭代次数超过了 %s 次的上限"},
	{"a string is longer than the limit of %s characters", "字符串长度超过了 %s 个字符的上限"},
	{"the program takes too much memory: stopped at the limit of %s MB", "程序占用内存过多：已达到 %s MB 的上限，程序被终止"},
}
