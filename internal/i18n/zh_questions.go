package i18n

var zhQuestions = catalogue{
	{"there is no kind of question called %q", "没有名为 %q 的题型"},
	{"scoring is fair, partial or exact, not %q", "计分方式只能是 fair、partial 或 exact，不能是 %q"},
	{"%s has no second runtime to compare with", "%s 没有可供对比的第二个运行时"},
	{"%v: it should be one letter, from a to %s", "%v：答案应当是 a 到 %s 之间的一个字母"},
	{"%v: it should name what runs, such as: script L4 L2", "%v：答案应当依次写出执行的回调，例如 script L4 L2"},

	{"Type the output in order: one line a line, or with commas or spaces between.", "按顺序写出输出：每行一项，或者用逗号、空格分隔。"},
	{"Type each output in order, with | between the two. If they agree, type “same” for the second.", "按顺序写出两份输出，中间用 | 分隔。如果两者一致，第二份写“相同”。"},
	{"Which orders can an ordinary run of this program print?", "这段程序正常运行时，可能输出哪些顺序？"},
	{"Write every such order, each on a blank of its own.", "写出所有可能的顺序，每条横线写一种。"},
	{"Type every such order, with | between them.", "写出所有可能的顺序，用 | 分隔。"},
	{"Type the place of each line, from the top, such as 3 1 2.", "从上到下写出每一行排第几，例如 3 1 2。"},
	{"Type one letter.", "请输入一个字母。"},
	{"Type what runs, in order, such as: script L4 L2. Stop after %d steps.", "依次写出执行的回调，例如 script L4 L2。写满 %d 步即可。"},
}
