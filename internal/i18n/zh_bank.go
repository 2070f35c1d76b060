package i18n

var _ = addChinese(catalogue{
	// Opening and writing packs.
	{"unknown exercise %q. Did you mean %s? `loopquiz list` shows them all", "没有名为 %q 的练习。你是想找 %s 吗？`loopquiz list` 可以列出全部练习"},
	{"unknown topic %q. Did you mean %s? The topics are: %s", "没有名为 %q 的主题。你是想找 %s 吗？可选的主题有：%s"},
	{"%s is a file, but a pack is a folder of exercises", "%s 是文件，而题包（pack）应当是存放练习的文件夹"},
	{"cannot read the pack %s: %v", "无法读取题包 %s：%v"},
	{"%s has no exercises: no .js, .mjs or .html file. `loopquiz bank new` starts a pack", "%s 里没有练习：找不到 .js、.mjs 或 .html 文件。可以用 `loopquiz bank new` 新建题包"},
	{"%s: %s (`loopquiz bank check` lists every problem in a pack)", "%s：%s（`loopquiz bank check` 会列出题包里的所有问题）"},
	{"%s would be outside the pack", "%s 会落在题包之外"},
	{"%s exists and has other content, so nothing was written. Choose another folder", "%s 已存在且内容不同，因此没有写入任何文件。请换一个文件夹"},

	// Problems in a pack's files.
	{"cannot read the file: %v", "无法读取文件：%v"},
	{"this is not UTF-8 text. Save the file as UTF-8", "这不是 UTF-8 文本。请把文件另存为 UTF-8 编码"},
	{"this pack has format %d and needs a newer loopquiz; this one reads format %d", "这个题包的格式版本是 %d，需要更新的 loopquiz；当前程序只能读取版本 %d"},
	{"duplicate id %q: %s has it too. Rename one of them", "id %q 重复：%s 也用了它。请给其中一个改名"},
	{"the front matter has no closing \"---\"", "文件头（front matter）缺少结尾的“---”"},
	{"this is not valid YAML: %v", "这不是有效的 YAML：%v"},
	{"write each field as \"name: value\", with a plain colon and a space", "每个字段都要写成“名称: 值”，用半角冒号加一个空格"},
	{"unknown field %q. The fields are: %s", "未知字段 %q。可用的字段有：%s"},
	{"the field %s is given twice", "字段 %s 写了两次"},
	{"%s cannot be %q. Did you mean %s? It can be: %s", "%s 不能是 %q。你是想写 %s 吗？可选的值有：%s"},
	{"%s takes one of: %s", "%s 只能取其中一个值：%s"},
	{"%s has another value in %s. Give it in one of the two files", "%s 在 %s 里是另一个值。请只在其中一个文件里写它"},
	{"a comparison needs two models, such as \"models: [node, node8]\"", "对比题需要两个模型，例如“models: [node, node8]”"},
	{"unexpected section %q. An exercise has one \"## Hint\" and one \"## Explanation\"", "多余的小节 %q。一道练习只有一个“## 提示”和一个“## 解析”"},
	{"this text is in no section. Put it under \"## Hint\" or \"## Explanation\", or make it a \"# Title\"", "这段文字不属于任何小节。请把它放到“## 提示”或“## 解析”下面，或者写成“# 标题”"},
})
