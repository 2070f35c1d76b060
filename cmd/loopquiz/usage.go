package main

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"loopquiz/internal/i18n"
	"loopquiz/internal/suggest"
)

// This file words cobra's complaints about a command line, so that they can be translated and say what to try.

func (a *app) unknownCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if !cmd.HasParent() && a.isFile(args[0]) {
		return i18n.Errorf("%q is not a command. To run that file: loopquiz run %s", args[0], args[0])
	}
	var names []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names = append(names, sub.Name())
		}
	}
	return i18n.Errorf("unknown command %q. Did you mean %s? See: %s --help", args[0], suggest.Nearest(args[0], names), cmd.CommandPath())
}

func (a *app) wordArgumentErrors(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		a.wordArgumentErrors(sub)
	}
	if !cmd.Runnable() {
		cmd.Args = a.unknownCommand
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	} else if check := cmd.Args; check != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if check(cmd, args) != nil {
				return i18n.Errorf("wrong arguments. Usage: %s\nSee: %s --help", cmd.UseLine(), cmd.CommandPath())
			}
			return nil
		}
	}
}

func (a *app) checkFlags(cmd *cobra.Command, _ []string) (err error) {
	if _, known := i18n.Parse(a.langFlag); a.langFlag != "" && !known {
		return i18n.Errorf("unknown language %q. The languages are en and zh-CN", a.langFlag)
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, required := flag.Annotations[cobra.BashCompOneRequiredFlag]; required && !flag.Changed && err == nil {
			err = i18n.Errorf("--%s is needed. See: %s --help", flag.Name, cmd.CommandPath())
		}
	})
	return err
}

func flagError(cmd *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		missing *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
	)
	switch {
	case errors.As(err, &unknown):
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		name := unknown.GetSpecifiedName()
		return i18n.Errorf("unknown flag %q. Did you mean --%s? See: %s --help", name, suggest.Nearest(name, names), cmd.CommandPath())
	case errors.As(err, &missing):
		return i18n.Errorf("--%s needs a value", missing.GetFlag().Name)
	case errors.As(err, &invalid) && i18n.Translatable(invalid.Unwrap()):
		return invalid.Unwrap()
	case errors.As(err, &invalid):
		return i18n.Errorf("%q is not a valid value for --%s. See: %s --help", invalid.GetValue(), invalid.GetFlag().Name, cmd.CommandPath())
	}
	return err
}
