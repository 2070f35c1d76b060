package i18n

var zhQuestions = catalogue{
	{"there is no kind of question called %q", "没有名为 %q 的题型"},
	{"scoring is fair, partial or exact, not %q", "计分方式只能是 fair、partial 或 exact，不能是 %q"},
	{"%s has no second runtime to compare with", "%s 没有可供对比的第二个运行时"},
	{"%v: it should be one letter, from a to %s", "%v：答案应当是 a 到 %s 之间的一个字母"},
	{"%v: it should name what runs, such as: script L4 L2", "%v：答案应当依次写出执行的回调，例如 script L4 L2"},

	{"What does this program print?", "写出下面程序的输出。"},
	{"Write the output in order. You may leave blanks empty, or put several lines on one.", "按顺序作答。横线不一定用完；不够用时，可以在一条横线上写多行输出。"},
	{"In what order are these lines printed?", "下列各行按什么顺序输出？"},
	{"Number the boxes, starting from 1.", "在方框里填上序号，从 1 开始。"},
	{"Which of these can the program print?", "下列哪一项是这个程序可能的输出？"},
	{"Circle one letter.", "单选，圈出正确选项的字母。"},
	{"What does each runtime print?", "写出程序在两种运行时下的输出。"},
	{"Write each output in order. If the two agree, write “same” for the second.", "分别按顺序作答。如果两者一样，第二栏写“相同”即可。"},
	{"Fill in the queues at each step.", "填写每一步之后各队列的内容。"},
	{"Give each callback that runs a row, and show what waits when it has finished. Name a callback by the line that asked for it, " +
		"such as L4. A microtask that runs none of the program's code takes a row too. Stop after %d rows.",
		"每执行一个回调填一行，写出它执行完后还在等待的回调。回调用注册它的行号表示，如 L4。不执行程序代码的微任务也占一行。最多填 %d 行。"},
	{"Type the output in order: one line a line, or with commas or spaces between.", "按顺序写出输出：每行一项，或者用逗号、空格分隔。"},
	{"Type each output in order, with | between the two. If they agree, type “same” for the second.", "按顺序写出两份输出，中间用 | 分隔。如果两者一致，第二份写“相同”。"},
	{"Which orders can an ordinary run of this program print?", "这段程序正常运行时，可能输出哪些顺序？"},
	{"Write every such order, each on a blank of its own.", "写出所有可能的顺序，每条横线写一种。"},
	{"Type every such order, with | between them.", "写出所有可能的顺序，用 | 分隔。"},
	{"Type the place of each line, from the top, such as 3 1 2.", "从上到下写出每一行排第几，例如 3 1 2。"},
	{"Type one letter.", "请输入一个字母。"},
	{"Type what runs, in order, such as: script L4 L2. Stop after %d steps.", "依次写出执行的回调，例如 script L4 L2。写满 %d 步即可。"},
}
