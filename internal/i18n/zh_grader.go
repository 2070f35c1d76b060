package i18n

var _ = addChinese(catalogue{
	{"%s cannot be graded: it calls Math.random, so no answer is the right one", "%s 无法评分：它调用了 Math.random，因此没有确定的答案"},
	{"%s cannot be graded: it prints a reading of the clock, so no answer is the right one", "%s 无法评分：它会输出时钟读数，因此没有确定的答案"},
	{"the answer is empty", "答案是空的"},
	{"the answer is too long to compare with the output", "答案太长，无法与输出比较"},
	{"cannot tell: the program has too many possible orders to try them all, and the answer is not among those found", "无法判断：程序可能的输出顺序太多，无法全部尝试，而这个答案不在已找到的顺序之中"},
})
