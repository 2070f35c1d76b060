package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"loopquiz/reports/terminal"
)

// help replaces cobra's, whose headings are English and whose columns do not allow for Chinese.
func (a *app) help(cmd *cobra.Command, _ []string) {
	p := a.out
	p.Paragraph("", cmp.Or(cmd.Long, cmd.Short))
	heading := func(text string) {
		p.Line()
		p.Line(p.Bold(text))
	}
	heading(a.T("Usage:"))
	if cmd.HasAvailableSubCommands() {
		p.Line("  ", cmd.CommandPath(), " COMMAND")
	} else {
		p.Line("  ", cmd.UseLine())
	}
	section := func(title string, rows [][2]string) {
		if len(rows) > 0 {
			heading(title)
			a.definitions(rows)
		}
	}
	left := slices.DeleteFunc(slices.Clone(cmd.Commands()), func(c *cobra.Command) bool { return c.Hidden })
	take := func(names ...string) (rows [][2]string) {
		for _, name := range names {
			i := slices.IndexFunc(left, func(c *cobra.Command) bool { return c.Name() == name })
			rows = append(rows, commandRows(left[i:i+1])...)
			left = slices.Delete(left, i, i+1)
		}
		return rows
	}
	if cmd.HasParent() {
		section(a.T("Commands:"), commandRows(left))
	} else {
		section(a.T("Learn:"), take("quiz", "review", "mistakes", "cards", "progress", "list", "show"))
		section(a.T("Look into a program:"), take("run", "check", "explain", "step", "models", "verify"))
		section(a.T("Teach:"), take("assign", "grade", "term", "worksheet", "export", "generate", "bank"))
		section(a.T("Other commands:"), commandRows(left))
	}
	if cmd.HasExample() {
		heading(a.T("Examples:"))
		p.Line(cmd.Example)
	}
	section(a.T("Flags:"), a.flagRows(cmd.LocalFlags()))
	section(a.T("Flags of every command:"), a.flagRows(cmd.InheritedFlags()))
}

func commandRows(commands []*cobra.Command) (rows [][2]string) {
	for _, c := range commands {
		rows = append(rows, [2]string{c.Name(), c.Short})
	}
	return rows
}

func (a *app) flagRows(flags *pflag.FlagSet) (rows [][2]string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		name := "    --" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", --" + flag.Name
		}
		if !slices.Contains([]string{"", "false", "0", "0s", "[]"}, flag.DefValue) {
			usage = a.T("%s (default: %s)", usage, flag.DefValue)
		}
		rows = append(rows, [2]string{strings.TrimRight(name+" "+value, " "), usage})
	})
	return rows
}

// definitions writes terms with their wrapped meanings beside them.
func (a *app) definitions(rows [][2]string) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row[0])+2)
	}
	for _, row := range rows {
		term := row[0]
		for _, line := range terminal.Wrap(row[1], max(30, a.out.Width-width-2)) {
			a.out.Line("  ", terminal.Pad(term, width), line)
			term = ""
		}
	}
}

// addBuiltinCommands adds cobra's own commands, in the user's language.
func (a *app) addBuiltinCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Long, cmd.Example = a.T("Show the help of a command"), "", "  loopquiz help run"
		case "completion":
			cmd.Short, cmd.Long = a.T("Print a script that completes commands, exercise ids, topics and models"), ""
			cmd.Example = "  source <(loopquiz completion bash)"
			for _, shell := range cmd.Commands() {
				shell.Short, shell.Long = a.T("Print the completion script for %s", shell.Name()), ""
				shell.Example = "  loopquiz completion " + shell.Name() + " > loopquiz." + shell.Name()
				shell.Flags().Lookup("no-descriptions").Usage = a.T("leave out descriptions")
			}
		}
	}
}
