package main

import (
	"strings"
	"testing"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestEveryHelpHasAnExampleAndIsInChinese(t *testing.T) {
	chinese := func(text string) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	}
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, "loopquiz") {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		if !chinese(cmd.Short) || cmd.Long != "" && !chinese(cmd.Long) {
			t.Errorf("the help of %s is not in Chinese", cmd.CommandPath())
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if !chinese(flag.Usage) {
				t.Errorf("the help of %s --%s is not in Chinese", cmd.CommandPath(), flag.Name)
			}
		})
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(newRootCommand(newApp([]string{"--lang", "zh-CN"}), nil))
}
