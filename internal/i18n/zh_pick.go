package i18n

func init() {
	addChinese(catalogue{
		{"no exercise with exactly one possible order matches that choice", "符合条件的练习中，没有输出顺序唯一的"},
		{"%d questions were asked for, but only %d match. Ask for fewer, widen the choice, or add --generated", "要求 %d 道题，但只有 %d 道符合条件。请减少题数、放宽条件，或加上 --generated"},
		{"no exercise is of the chosen topic, level and model", "没有符合所选主题、难度和模型的练习"},
		{"the exercise %s is named twice", "练习 %s 被指定了两次"},
		{"the exercise %s is not of the chosen topic, level or model", "练习 %s 不属于所选的主题、难度或模型"},
		{"%s has %d possible orders under %s. Add --allow-races to ask it all the same", "%[1]s 在 %[3]s 下有 %[2]d 种可能的顺序。如果仍要出这道题，请加上 --allow-races"},
		{"not every output of %s can be known, so it cannot be marked", "无法确定 %s 的所有输出，因此不能评分"},
		{"no variants of %v can be made: %v", "无法为 %v 生成变式题：%v"},
		{"the generator does not cover its topic", "生成器不支持它所属的主题"},
		{"say with --count how many questions to generate", "请用 --count 指定要生成多少道题"},
		{"ask about this runtime (default: the one that suits each exercise)", "按这个运行时出题（默认：各练习最适合的运行时）"},
		{"only these `TOPICS`, with commas between", "只选这些主题（`TOPICS`），用逗号分隔"},
		{"only these `LEVELS`, from 1 to 3", "只选这些难度（`LEVELS`），1 到 3"},
		{"ask `N` questions", "出 `N` 道题"},
		{"any number or `TEXT`; the same seed gives the same questions", "任意数字或文字（`TEXT`）；种子相同，题目就相同"},
		{"exactly these `EXERCISES`, in this order", "只用这些练习（`EXERCISES`），并按此顺序"},
		{"make fresh programs, and take none from the bank", "生成新程序，不从题库选题"},
		{"also take programs with more than one possible order", "也选用有多种可能顺序的程序"},
		{"there is no level %d. The levels are 1, 2 and 3", "没有难度 %d。难度只有 1、2、3"},
		{"--count must be at least 1", "--count 至少为 1"},
		{"--id names exercises of the bank, so it cannot go with --generated", "--id 指定的是题库里的练习，不能与 --generated 同时使用"},
	})
}
