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
	for _, group := range a.commandGroups(cmd) {
		heading(group.title)
		a.definitions(group.rows)
	}
	if cmd.HasExample() {
		heading(a.T("Examples:"))
		p.Line(cmd.Example)
	}
	if rows := a.flagRows(cmd.LocalFlags()); len(rows) > 0 {
		heading(a.T("Flags:"))
		a.definitions(rows)
	}
	if rows := a.flagRows(cmd.InheritedFlags()); len(rows) > 0 {
		heading(a.T("Flags of every command:"))
		a.definitions(rows)
	}
}

type commandGroup struct {
	title string
	names []string
	rows  [][2]string
}

// commandGroups sorts subcommands by who uses them. The last group takes the rest.
func (a *app) commandGroups(cmd *cobra.Command) []commandGroup {
	groups := []commandGroup{{title: a.T("Commands:")}}
	if !cmd.HasParent() {
		groups = []commandGroup{
			{title: a.T("Learn:"), names: []string{"quiz", "review", "mistakes", "cards", "progress", "list", "show"}},
			{title: a.T("Look into a program:"), names: []string{"run", "check", "explain", "step", "models", "verify"}},
			{title: a.T("Teach:"), names: []string{"assign", "grade", "term", "worksheet", "export", "generate", "bank"}},
			{title: a.T("Other commands:")},
		}
	}
	left := slices.DeleteFunc(slices.Clone(cmd.Commands()), func(c *cobra.Command) bool { return c.Hidden })
	for i := range groups {
		group := &groups[i]
		slices.SortStableFunc(left, func(x, y *cobra.Command) int {
			return slices.Index(group.names, x.Name()) - slices.Index(group.names, y.Name())
		})
		left = slices.DeleteFunc(left, func(c *cobra.Command) bool {
			belongs := group.names == nil || slices.Contains(group.names, c.Name())
			if belongs {
				group.rows = append(group.rows, [2]string{c.Name(), c.Short})
			}
			return belongs
		})
	}
	return slices.DeleteFunc(groups, func(g commandGroup) bool { return len(g.rows) == 0 })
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
