package i18n

var zhVerify = catalogue{
	{"Compare the engine with the real Node and Chromium", "用真实的 Node 和 Chromium 核对引擎"},
	{
		"Runs programs on the real Node and Chromium, and reports any real order that the engine did not predict. " +
			"A pause on a busy machine can produce any order, so a miss counts only when it recurs.\n\n" +
			"Unlike every other command, this really executes the program, with your rights and with no sandbox " +
			"around Node. Verify only programs that you trust.\n\n" +
			"Exits with 1 after a miss, and with 2 if a program could not be compared.",
		"在真实的 Node 和 Chromium 上运行程序，报告引擎没有预测到的真实顺序。" +
			"机器繁忙时的停顿可能造成任何顺序，因此只有重复出现的顺序才算不符。\n\n" +
			"与其他命令不同，本命令会以你的权限真正执行程序，Node 外面没有沙箱。" +
			"请只核对你信任的程序。\n\n" +
			"发现不符时退出码为 1；有程序无法比较时为 2。",
	},
	{"use the Node at this `PATH`; may be repeated", "使用位于 `PATH` 的 Node；可以多次指定"},
	{"use the Chromium, Chrome or Edge at this `PATH`", "使用位于 `PATH` 的 Chromium、Chrome 或 Edge"},
	{"verify every exercise, under each of its models", "按每道题各自的模型核对全部题目"},
	{"run each program `N` times on each runtime", "每个程序在每个运行时上运行 `N` 次"},
	{"give up on a real run after this `DURATION`", "一次真实运行超过 `DURATION` 就放弃"},
	{"save each program and its real output in `DIR`", "把程序及其真实输出保存到 `DIR`"},
	{"use only the runtimes of this model", "只使用这个模型对应的运行时"},
	{"--runs and --timeout must be above zero", "--runs 和 --timeout 必须大于零"},
	{"name the programs to verify, or give --all for every exercise", "请指定要核对的程序，或者用 --all 核对全部题目"},
	{"found neither Node nor Chromium. Put one on PATH, or name it with --node or --chromium", "没有找到 Node 或 Chromium。请把它加入 PATH，或用 --node、--chromium 指定"},
	{"found no runtime for the model %s. Name one with --node or --chromium", "没有找到模型 %s 对应的运行时。请用 --node 或 --chromium 指定"},
	{"%s is not a program that can be run", "%s 不是可以运行的程序"},
	{"%s is not Node: it gives its version as %q", "%s 不是 Node：它报告的版本是 %q"},
	{"%s is Node %s, and the oldest model is of Node 8", "%s 是 Node %s，而最早的模型是 Node 8"},
	{"the real run did not end in time; --timeout allows longer", "真实运行没有按时结束；可用 --timeout 放宽时限"},
	{"the real page has no visible %s to click", "真实页面上没有可见的 %s 可供点击"},
	{"the program has too many orders to list, and the real one is not among those found", "程序的可能顺序太多，无法全部列出，而真实顺序不在已找到的顺序之中"},
	{"its output depends on chance or on the clock, so there is nothing to compare", "它的输出取决于随机数或时钟，无从比较"},
	{"it is for a runtime that was not found or named", "它需要的运行时没有找到，也没有指定"},
	{"interrupted", "已中断"},
	{"%s logs objects, which a browser does not turn into text, so it cannot be recorded", "%s 打印了对象，而浏览器不会把对象转成文本，因此无法记录"},
	{"%s holds another program; record into another folder", "%s 里是另一个程序；请记录到别的文件夹"},
	{"%s is not a recording; record into another folder", "%s 不是记录文件；请记录到别的文件夹"},
	{"%s (compared with the nearest model, %s)", "%s（与最接近的模型 %s 比较）"},
	{"%d of %d runs printed an order that was not predicted:", "%[2]d 次运行中有 %[1]d 次打印了未预测到的顺序："},
	{"skipped: %v", "已跳过：%v"},
	{"%d runs", "运行 %d 次"},
	{", %d of %d predicted orders seen", "，预测的 %[2]d 种顺序中出现了 %[1]d 种"},
	{", %d other orders put down to pauses", "，另有 %d 种顺序归因于停顿"},
	{"the machine was too busy: a pause disturbed every run", "机器太忙：每次运行都受到了停顿的干扰"},
	{"the program never ends, and its start takes longer than --timeout", "程序不会结束，而且开头部分的耗时就超过了 --timeout"},
	{"real", "真实输出"},
	{"nearest prediction", "最接近的预测"},
	{"%d agreed, %d missed, %d skipped, %d could not run.", "%d 项一致，%d 项不符，%d 项跳过，%d 项无法运行。"},
}
