package i18n

import "sync"

// A catalogue pairs English formats with their translations. It is static data, so English never pays for it.
type catalogue [][2]string

func chineseCatalogues() []catalogue {
	return []catalogue{
		zhBank, zhBrowser, zhClass, zhCommands, zhCommon, zhEngine, zhFiles, zhGenerate,
		zhGrade, zhGrader, zhLanguage, zhMarks, zhMisconceptions, zhOutputs, zhPaper, zhPick,
		zhQuestions, zhReasons, zhStepper, zhStudy, zhTasks, zhTimeline, zhVerify,
	}
}

var chinese = sync.OnceValue(func() map[string]string {
	all := make(map[string]string, 4096)
	for _, c := range chineseCatalogues() {
		for _, pair := range c {
			all[pair[0]] = pair[1]
		}
	}
	return all
})
