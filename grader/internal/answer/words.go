package answer

import (
	"regexp"
	"strings"
	"sync"
)

// class is the part that a token plays in an answer. The rules of the grammar speak of sets of classes.
type class uint32

const (
	other   class = 1 << iota // a word of no list below
	mention                   // a known line
	value                     // a number, or a word such as undefined
	failure                   // an error in short
	count                     // "x4", "twice", "5个", "never runs"
	added                     // what a console adds to a line

	link   // leads to the next line: "then"
	verb   // leads to what is printed: "logs"
	glue   // means nothing by itself: "the", "after 1s"
	group  // names a group of lines: "microtasks"
	term   // is about the event loop, but could be a line too: "timer"
	reason // opens an explanation: "because"

	hedge   // offers an alternative: "or"
	swap    // says that the order may be another: "vice versa"
	turning // may turn the order or the meaning round: "before", "not"
	forever
	stop
	silence

	mark // punctuation inside a clause
	comma
	fullStop
	lineEnd

	// These go with one of the classes above.
	negation
	location // added: "VM41:2"
	badge    // count: "(2)", which counts only a line that repeats
	spelled  // count: a bare "two"
	noError  // term: "no errors"
	foreign  // other: Chinese, where the program has none
	wait     // glue: "1s"
	passive  // glue: "is printed", which makes a line of the word before it
	joint    // mark: the dot of "process.nextTick"
)

const (
	item        = mention | value | failure
	topic       = term | group
	filler      = glue | verb
	sentenceEnd = fullStop | lineEnd
	clauseEnd   = comma | sentenceEnd
	punctuation = mark | clauseEnd
)

// lexicon gives words their classes. An English word also stands for its forms in -s, -ed, -ing and -ly.
var lexicon = sync.OnceValue(func() map[string]class {
	words := map[string]class{}
	for c, list := range map[class]string{
		link: `then and also plus subsequently afterwards afterward finally lastly firstly
			然后 接着 紧接着 接下来 随后 再 和 及 以及 与 跟 其次 而后 继而 还有 又 并 并且`,
		verb: `print log output alert show display emit write give produce see get yield say console
			输出 打印 打印出 打出 弹出 弹窗 显示 得到`,
		glue: `the an everything it its is are was be been will would should can has have had do does we you my me that this these those there here
			first second third fourth fifth next last final later now soon immediately eventually again still just only all both each every
			once right away straight already simultaneously together same time order sequence respectively one by of in on at to for from
			with into up out off as so thus therefore hence when while until during within about around roughly approximately approx wait pause delay
			run ran execute come came go goes went happen appear callback think believe guess probably like ok okay well um uh hmm let
			answer ans solution follow more result expect correct actual overall below following total apart alternate top bottom sure pretty
			首先 先 最先 最后 最终 之后 以后 后 是 为 会 将 就 才 都 也 的 地 了 着 在 里 中 上 内 下 时 时候 立即 立刻 马上 直接 同时 依次 分别 连续 一起 一次性 几乎
			控制台 参考 说 结论 仍然 依然 可以 顺序 结果 答案 答 如下 执行 运行 等待 等 等到 过 经过 间隔 每隔 每 隔 延迟 延时 大约 大概 约 左右 我 觉得 认为 应该 所以 因此 那么 这 那 它 这个 那个 这段 按 按照
			一个 正确 综上 故 即 继续 回调 回调函数 吧 啊 呢 嗯 只 只有 仅 共 一共 总共 交替 轮到 来 出 被 把 从 到 对应 此时 这时 现在 完 完毕 处理 遇到 没错`,
		group: `sync synchronous asynchronous microtask macrotask micro macro
			同步 异步 同步代码 同步任务 异步任务 异步代码 微任务 宏任务 主线程 微队列 宏队列`,
		term: `a i async await promise timer timeout settimeout setinterval setimmediate nexttick queuemicrotask tick task job queue stack heap event
			loop phase poll check round turn cycle iteration main thread script code program function call handler listener executor constructor body
			chain resolve reject fulfill settle pending catch caught try resume continue continuation suspend schedule enqueue register fire trigger
			drain flush empty finish complete done start begin return process node nodejs browser chrome firefox js javascript engine runtime
			line step statement block frame render raf io click bubble capture closure variable var scope share value priority nested inner outer
			inside outside level module due expire elapse ready push add rest remain current part stage why note type source immediate interval
			定时器 计时器 任务 队列 任务队列 事件 事件循环 执行栈 调用栈 栈 代码 脚本 程序 函数 构造函数 执行器 阶段 轮询 检查 本轮 下一轮 下一个 清空 触发 注册 加入 放入 放到 进入
			推入 入队 调用 返回 恢复 暂停 挂起 让出 后面 剩余 剩下 内部 外部 里面 外层 内层 嵌套 优先 优先级 捕获 冒泡 点击 监听器 渲染 闭包 变量 作用域 共享 状态 兑现 拒绝 完成
			开始 结束 到期 浏览器 全局 整体 部分 步骤 序号 说明 类型 链 值 注意`,
		term | negation: `clear`,
		reason:          `because since cause coz explanation reason reasoning analysis which 因为 由于 原因 解析 解释 分析 理由 这是因为 思路`,
		hedge:           `or unless maybe perhaps possibly either might alternatively otherwise unsure 或 或者 或是 还是 也许 可能 也可能 或许 要么 不确定`,
		swap:            `reverse swap opposite backwards random 相反 反过来 倒序 逆序 互换 对调 颠倒 随机 不定 不一定 不固定 任意 随意 无序 反着 倒着 反了`,
		turning:         `before after but however although though if earlier prior precede 之前 以前 前面 前 先于 早于 晚于 但 但是 不过 如果`,
		turning | negation: `not no never without cannot skip cancel ignore instead except
			而不是 除了 不 没 没有 未 无 跳过 取消 清除 忽略`,
		value: `undefined null true false nan infinity object 未定义`,
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = c
		}
	}
	return words
})

// longestWord is that of the Chinese words of the lexicon, in characters.
const longestWord = 4

func classOfWord(word string) class {
	if strings.ContainsFunc(word, isDigit) {
		return value
	}
	if c, known := lexicon()[word]; known {
		return c
	}
	for _, ending := range []string{"s", "es", "d", "ed", "ing", "ly"} {
		stem, has := strings.CutSuffix(word, ending)
		if !has || len(stem) < 3 {
			continue
		}
		forms := []string{stem, stem + "e"}
		if last := len(stem) - 1; last > 2 && stem[last] == stem[last-1] { // "logged"
			forms = append(forms, stem[:last])
		}
		for _, form := range forms {
			if c, known := lexicon()[form]; known {
				return c
			}
		}
	}
	return other
}

// phrase is a token of more than a word. It is matched against the answer in lower case, with one space for any spaces
// or quotes. If its pattern has a group, that is the token and the rest is its context.
type phrase struct {
	class   class
	pattern *regexp.Regexp
}

const (
	twoToTwelve = `two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`
	number      = `(?:\d+|\b(?:one|` + twoToTwelve + `)\b|[一二两三四五六七八九十百]+)`
	unit        = `(?:(?:ms|msec|milliseconds?|s|secs?|seconds?|mins?|minutes?)\b|毫秒|秒钟?|分钟)`
	runs        = `(?:print|log|run|ran|execute|call|fire|reach|output|show|happen|appear)\w*`

	fileAndLine = `(?:vm\d+(?::\d+)+|vm\d+ \S+:\d+|debugger eval code(?::\d+)+|\(index\):\d+|<anonymous>(?::\d+)+|repl\d*(?::\d+)+|` +
		`(?:[a-z_/][\w./\\:%-]*)?\.(?:[cm]?[jt]sx?|html?|vue)(?:\?[\w=&.]*)?(?::\d+)+|script snippet #\d+:\d+)`

	failureWord = `(?:\b(?:uncaught|unhandled\w*(?: promise)?|error|exception|rejection|warning|warn|stderr|throws?|thrown|crash(?:e[sd])?)\b|\(in promise\)|` +
		`未捕获的?|未处理的?(?: ?promise ?)?(?:拒绝)?|报错|抛错|出错|抛出|抛|报|错误|异常|警告|崩溃)`
	failureJoint  = `(?: id: \d+\))?[ :(]*(?:an? |with (?:an? )?|了|一个)? ?`
	failurePhrase = `(?:` + failureWord + failureJoint + `)*(?:\b\w+(?:error|exception)\b|` + failureWord + `)(?: ?(?:错误|异常)| (?:is|gets) thrown)?`
)

// phrases lists the longest first where that matters. Of two of one length, the earlier counts.
var phrases = sync.OnceValue(func() []phrase {
	is := func(c class, patterns ...string) phrase {
		return phrase{c, regexp.MustCompile("(?m)" + strings.Join(patterns, "|"))}
	}
	return []phrase{
		is(added|location, fileAndLine, `^\S+ debugger eval code:\d+$`),
		is(added, // beside a line
			`\[?\b\d\d:\d\d:\d\d(?:\.\d+)?\]?`, `\[(?:log|info|debug)\]:?`, `- timer ended`, `<br ?/?>`,
			`\bwindow (\{.*\}|(?:https?|about|file|chrome):\S+)`),
		is(added, // around the output: a copy button, a table's head, an echo, a shell, an editor
			`^(?:text|txt|js|javascript|console|bash|shell|sh|plaintext)?复制(?:代码)?`, `^\|.*\|\n\|[-:| ]+\|$`,
			`^(?:<[·⋅.•-]?|[←⇐⬅◀«‹]) ?(?:undefined|\d+|promise ?\{.*\}|timeout ?\{.*\})$`,
			`^(?:.*[$%>#❯λ] ?|➜.* )?(?:node|deno run|bun) \S+\.[cm]?[jt]s$`, `^(?:(?:ps )?[a-z]:\\.*>|\S+@\S+.*[$%#]|[$%])(?: ?node .*)?$`, `^\^c`,
			`^\[(?:running|done)\] .*`, `^process (?:finished|exited) with .*`),
		is(added, // around an error
			`^\S+:\d+\n.*\n\^+$`, `^at (?:.*:\d+\)?|.*\((?:<anonymous>|index \d+|native)\)|<anonymous>)(?: \{.*\})?$`,
			`^.* @ \S+:\d+(?:\n(?:[\w. ()]+\n)?.* @ \S+:\d+)*$`, `\(node:\d+\)(?: \[dep\d+\].*)?`, `^node\.js v\d.*`, `^\(use node --trace.*`),
		is(added, `[}\]]\n?((?:\w+: .*\n?)*\[\[prototype\]\]:.*)`), // a value that was opened before it was copied
		is(added, `^\[\[\w+\]\]:.*`),

		is(failure, `\[?unhandledpromiserejection\w*: (?:unhandled promise rejection\. )?this error originated.*(?:\ncode:.*\n\})?`),
		is(failure, failurePhrase),
		is(term|noError, `\b(?:no|without(?: any)?) errors?\b`, `(?:不会?|没有?|无)(?:报错|抛错|错误|异常)`),

		is(count, `(?:repeat\w* |重复|循环)?`+number+` ?(?:(?:more )?times\b|次|遍|个|行)`, `\b(?:repeat\w* )?(?:twice|thrice)\b`, `(?:\bx|×) ?\d+\b`, `\d(x\d+)\b`),
		is(count, `(\d+ ?(?:x\b|×))(?: ?[^\d ]|$)`),
		is(count, `(\d+[x×]) \d`),
		is(count|spelled, `\b(?:`+twoToTwelve+`)\b`),
		is(count|badge, `(\(\d+\)|\* ?\d+|[②-⑳])(?: ?[^\[ ]|$)`),
		is(count|badge, `^(\d+) ?`+fileAndLine+` .`),
		is(count|badge, `. (\d+) `+fileAndLine+`$`),
		is(count|negation,
			`\b(?:never|not|(?:won|doesn|isn|don|aren|wouldn) t) (?:ever |be |get |gets )*`+runs+`(?: anything)?`, `\b(?:is|are|gets?) skipped\b`,
			`(?:永远|永|始终)?(?:不会|不|没有|未)再?被?(?:输出|打印|执行|触发|调用|运行)(?:任何\p{Han}{2})?`, `被跳过`),
		is(silence, `\b(?:nothing|no output|none|empty$|blank$)`, `^[无空]$`, `\((?:[无空]|empty|blank)\)`,
			`(?:无|没有|不会有)(?:任何)?(?:输出|打印)`, `(?:什么|啥)[都也](?:不会?|没有?)(?:输出|打印)?`),

		is(glue|wait,
			`(?:t ?= ?|[+@~≈] ?)?(?:\d+(?:\.\d+)?|\b(?:an?|half a|another|every|each|per|a few)\b|`+number+`|半|每|几) ?(?:more )?`+unit+`(?:[之以]?后)?`, `\bt ?= ?\d+`),
		is(glue,
			`第 ?`+number+` ?(?:轮|次|个|行|步|批|帧)`, `\b(?:lines?|round|node|nodejs|iteration|chrome) ?v?\d+\+?`, `\b\d+(?:st|nd|rd|th)\b`,
			`^(?:q|question) ?\d+ ?[:.]`, `\bafter (?:that|which|this)\b`, `\bat the (?:very )?(?:end|start)\b`, `\bin the end\b`,
			`\bnothing (?:else|more|after that)\b`, `\bthat s (?:it|all)\b`, `(?:没有|无)(?:其他|别的|更多)`,
			`\bconsole\.(?:log|info|warn|error)\b`, `\.(?:then|catch|finally)\b(?:\(\))?`, `for ?循环`),
		is(glue|passive, `\b(?:is|gets) (?:printed|logged)\b`, `\bcomes next\b`),
		is(group, `\b(?:task|macrotask|microtask|tick|turn|loop|cycle|phase|timer) ?#?\d+ ?:`, `(?:宏任务|微任务|轮次) ?\d+ ?:`),
		is(term|negation, `\bnever (?:resolve|settle|reject)[sd]\b`),
		is(swap, `\bvice versa\b`, `\b(?:any|either|some) order\b`, `\bother way\b`, `\bnot (?:sure|guaranteed|deterministic|fixed)\b`,
			`\bnon-?deterministic\b`, `\b(?:may|can|could) (?:vary|differ|change)\b`, `顺序不确定`),
		is(forever,
			`\b(?:forever|for ever|and so on|so on|etc|endless(?:ly)?|infinite(?:ly)?(?: loop)?|indefinitely|ad infinitum|over and over)\b`, `∞`,
			`\b(?:repeat(?:s|ed|ing|edly)?|(?:in a )?loop(?:s|ing)|in a loop|loop$|never (?:ends|stops|exits|finishes)|keeps? (?:on )?\w+ing)\b`,
			`\b(?:hangs?|freezes?|frozen|stuck|starv\w+)\b`, `卡死|卡住|饿死`,
			`无限次?(?:循环)?|死循环|循环往复|循环|一直|不断|不停|永远|重复|反复|往复|周而复始|[以依]此类推|依次类推|等等|如此|下去|永不停止|不会(?:停止?|结束)|(?:重新|从头)(?:开始|再来)`),
		is(stop, `\b(?:it|program|process|script|node) (?:ends|exits|stops|finishes|terminates|dies)\b(?: with (?:exit )?code \d+)?`,
			`\b(?:stops|exits)\b`, `\bexit code:? \d+`, `(?:程序|进程|执行)(?:结束|退出|终止)`, `停止`),
	}
})

// conclusion is the caption that ends reasoning: "So the output is:".
var conclusion = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?:^|\b(?:so|therefore|thus|hence|final|correct)\b,? (?:the )?(?:final )?|(?:所以|因此|最终|综上|故|正确|完整),?的?(?:最终|最后)?的?)` +
		`(?:(?:output|answer|order|result)s?(?: order)?|(?:输出|打印|执行)的?(?:结果|顺序)?|答案|结果|顺序)(?: (?:is|will be|would be)\b:?| ?(?:就?是|为|如下):?| ?:)`)
})
