package i18n

var zhGenerate = catalogue{
	{"at most %d exercises can be generated at once", "一次最多生成 %d 道练习"},
	{"that choice of topic, level and model has too few different programs for %d exercises: ask for fewer, or choose more widely", "所选的主题、难度和模型凑不出 %d 道互不相同的练习：请减少数量，或放宽选择"},
	{"that misconception does not show under the chosen topic and model. Its topics are: %s", "在所选的主题和模型下考不出这个误解。它适用的主题有：%s"},
	{"races cannot be generated, because a generated program has exactly one possible order", "无法生成竞态（races）题，因为生成的程序只有一种可能的顺序"},
	{"the generator has no topic %q. Did you mean %s? Its topics are: %s", "生成器没有主题 %q。你是想用 %s 吗？可用的主题有：%s"},
	{"the topic %s cannot be generated under %s", "主题 %s 无法在 %s 下生成"},

	{"Write fresh exercises, as a pack", "生成新的练习，保存为题包"},
	{"Each program has exactly one possible order, and a misconception of its topic gets that order wrong. The same seed gives the same files. Practise them with --pack.", "每个程序只有一种可能的顺序，而且本主题的某个误解会把它答错。种子相同，生成的文件就相同。用 --pack 来练习它们。"},
	{"write `N` exercises", "生成 `N` 道练习"},
	{"any number or `TEXT`; the same seed gives the same exercises (default: a new one)", "任意数字或文字（`TEXT`）；种子相同，练习就相同（默认：每次不同）"},
	{"aim every exercise at the misconception with this `ID`", "每道练习都针对这个误解（`ID`）"},
	{"write the pack into this `FOLDER` (default: print the programs)", "把题包写入这个文件夹（`FOLDER`）（默认：直接打印程序）"},
	{"unknown misconception %q. Did you mean %s? The misconceptions are: %s", "未知的误解 %q。你是想用 %s 吗？所有误解：%s"},
	{"Wrote %d exercises to %s, from the seed %s.", "已把 %d 道练习写入 %s，种子为 %s。"},
	{"Practise them: %s", "开始练习：%s"},
	{"%s, level %d, %s, seed %s", "%s，难度 %d，%s，种子 %s"},

	{"A web shop", "网上商店"},
	{"A mail client", "邮件客户端"},
	{"A music player", "音乐播放器"},
	{"A travel planner", "旅行计划"},
	{"A weather app", "天气应用"},
	{"A video game", "电子游戏"},
	{"A blog", "博客"},
	{"A banking app", "手机银行"},
	{"A school portal", "校园门户"},
	{"A recipe site", "菜谱网站"},
	{"A smart home", "智能家居"},
	{"A chat room", "聊天室"},
	{"A fitness tracker", "运动记录"},
	{"A drawing tool", "绘图工具"},


	{"Look closely at line %d. What has to happen before it prints?", "仔细看第 %d 行：它打印之前，必须先发生什么？"},
	{"The trap is this belief: “%s” It leads to `%s`.", "这道题的陷阱是这个误解：“%s”按它推下去，会得到 `%s`。"},
	{"It prints %s.", "输出是 %s。"},
}
