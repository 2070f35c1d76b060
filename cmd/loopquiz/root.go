package main

import (
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"loopquiz/internal/i18n"
)

// version is set by a release build.
var version string

var commands = map[string]func(*app) *cobra.Command{
	"assign":    newAssignCommand,
	"bank":      newBankCommand,
	"cards":     newCardsCommand,
	"check":     newCheckCommand,
	"explain":   newExplainCommand,
	"export":    newExportCommand,
	"generate":  newGenerateCommand,
	"grade":     newGradeCommand,
	"list":      newListCommand,
	"mistakes":  newMistakesCommand,
	"models":    newModelsCommand,
	"progress":  newProgressCommand,
	"quiz":      newQuizCommand,
	"review":    newReviewCommand,
	"run":       newRunCommand,
	"show":      newShowCommand,
	"step":      newStepCommand,
	"term":      newTermCommand,
	"verify":    newVerifyCommand,
	"worksheet": newWorksheetCommand,
}

// newRootCommand builds the commands that the arguments may need.
func newRootCommand(a *app, args []string) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click on Windows starts the quiz
	root := &cobra.Command{
		Use:   "loopquiz",
		Short: a.T("Learn and grade the JavaScript event loop"),
		Long: a.T("Predict what a program prints, and learn why, in a browser and in each version of Node.\n" +
			"With no command, loopquiz starts the quiz where you stopped."),
		Example: "  loopquiz\n  loopquiz run puzzle.js\n  loopquiz check puzzle.js --model node --answer '1 4 3 2'",
		Version: releaseVersion(),

		Args:              a.unknownCommand,
		PersistentPreRunE: a.checkFlags,
		SilenceErrors:     true,
		SilenceUsage:      true,
	}
	root.SetOut(a.stdout)
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(a.help)

	flags := root.PersistentFlags()
	flags.StringVar(&a.langFlag, "lang", "", a.T("the `LANGUAGE` of messages: en or zh-CN (default: the locale's)"))
	flags.StringVar(&a.pack, "pack", "", a.T("use the exercises in `DIR`, not the built-in ones"))
	flags.BoolVar(&a.json, "json", false, a.T("print JSON, one object a line"))
	flags.BoolP("help", "h", false, a.T("show this help"))
	root.Flags().Bool("version", false, a.T("print the version"))
	languages := []string{string(i18n.English), string(i18n.Chinese)}
	_ = root.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(languages, cobra.ShellCompDirectiveNoFileComp))
	_ = root.MarkPersistentFlagDirname("pack")

	for name, constructor := range commands {
		if len(args) > 0 && commands[args[0]] != nil && args[0] != name { // building them all slows a short command
			continue
		}
		cmd := constructor(a)
		a.wordArgumentErrors(cmd)
		root.AddCommand(cmd)
		if name == "quiz" {
			root.RunE = cmd.RunE
			root.Flags().AddFlagSet(cmd.Flags())
		}
	}
	a.addBuiltinCommands(root)
	return root
}

// releaseVersion falls back on what `go install` records: a tag, or a commit.
func releaseVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return "(devel)"
}
