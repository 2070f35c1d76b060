package i18n

var zhBrowser = catalogue{
	{"%s depends here on layout, which is not modelled; only sizes fixed by plain inline styles are known", "这里的 %s 取决于页面布局（layout），而引擎没有模拟布局；只有用简单的内联样式写定的尺寸才是已知的"},
	{"%s is another origin, which programs cannot reach; the page's own server has /data.json", "%s 属于另一个源（origin），程序无法访问；页面自己的服务器提供 /data.json"},
	{"browsers respell this value of style.%s, so reading it back is not modelled", "浏览器会改写 style.%s 这个值的写法，因此引擎没有模拟读取它的结果"},
	{"the %s event is not modelled, so the output cannot be predicted", "引擎没有模拟 %s 事件，因此无法预测输出"},
	{"the default action of %s on <%s> is not modelled; call preventDefault() in a listener", "引擎没有模拟 <%[2]s> 上 %[1]s 事件的默认行为；请在监听器中调用 preventDefault()"},
	{"the page is nested too deeply: the limit is %s elements", "页面嵌套太深：上限是 %s 层元素"},
	{"the user cannot click %s: nothing visible on the page matches it", "用户无法点击 %s：页面上没有与之匹配的可见元素"},
}
