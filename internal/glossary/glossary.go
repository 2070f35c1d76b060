// Package glossary holds the Chinese terms that the bank and the messages keep to. Only tests use it.
package glossary

import (
	"fmt"
	"regexp"
)

// A term is the one word that is used for something, with a pattern for the others.
type term struct{ word, others string }

var terms = [...]term{
	{"执行栈", `调用栈|调用堆栈`},
	{"宏任务", `(?:下一个|一个新的|之后的|后面的|普通的?|定时器)任务(?:[^队]|$)`},
	{"微任务", `微观任务|微型任务`},
	{"任务队列", `事件队列|消息队列|回调队列`},
	{"nextTick 队列", `(?:^|[^a-zA-Z])tick 队列`},
	{"事件循环", `事件轮询`},
	{"定时器", `计时器`},
	{"监听器", `侦听器`},
	{"Promise", `承诺|期约|(?:^|[^A-Za-z.(-])promise[^A-Za-z-]`},
	{"兑现", `履行|被满足`},
	{"敲定", `落定`},
	{"等待中", `挂起状态|待定状态`},
	{"执行器", `执行者|[^（]executor`},
	{"定时器阶段", `timers 阶段`},
	{"待定回调阶段", `pending(?: callbacks)? 阶段`},
	{"轮询阶段", `poll 阶段`},
	{"检查阶段", `check 阶段`},
	{"关闭回调阶段", `close(?: callbacks)? 阶段`},
	{"错题本", `错误本|错题集`},
}

var code = regexp.MustCompile("(?s)```.*?```|`[^`]*`")

var patterns = func() (list []*regexp.Regexp) {
	for _, t := range terms {
		list = append(list, regexp.MustCompile(t.others))
	}
	return list
}()

// Strays says where a text, outside its code, uses another word for one of the terms.
func Strays(text string) (strays []string) {
	text = code.ReplaceAllString(text, "`")
	for i, pattern := range patterns {
		if other := pattern.FindString(text); other != "" {
			strays = append(strays, fmt.Sprintf("write %s for %q", terms[i].word, other))
		}
	}
	return strays
}
