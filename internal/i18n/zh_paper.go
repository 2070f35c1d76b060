package i18n

var _ = addChinese(catalogue{
	{"%s is set to %s, which is not a program", "%s 设为了 %s，但它不是可执行程序"},
	{"%s did not start: %v", "%s 未能启动：%v"},
})
