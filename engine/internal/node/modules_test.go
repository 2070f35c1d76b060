package node

import (
	"regexp"
	"strings"
	"testing"

	"loopquiz/engine/internal/script"
	"loopquiz/engine/internal/sim"
	"loopquiz/engine/model"
	"loopquiz/engine/trace"
)

// What the modules print is tested on the recordings in the engine's corpus.

func runOnce(m *model.Model, source string) (sim.Outcome, error) {
	const prelude = "const fs = require('fs'), done = () => {}, hash = () => require('crypto').pbkdf2('a', 'b', 1, 8, 'md5', done);"
	config := sim.Config{Name: "p.js", Source: prelude + source, Format: trace.CommonJS, Model: m}
	return sim.Execute(config, func(r *sim.Run) { Run(r, new(script.Cache)) })
}

func TestWhatCannotBePredictedIsRefused(t *testing.T) {
	const hears = "process.on('warning', done);"
	for _, test := range []struct {
		model        *model.Model
		source, want string
	}{
		{model.Node26, "fs.writeFile('a', '', done); fs.readdir('.', done)", ". is used while"},
		{model.Node26, "fs.readdir('.', done); fs.writeFileSync('a', '')", "a is used while"},
		{model.Node26, "fs.mkdir('d', done); fs.writeFile('d/a', '', done)", "d/a is used while"},
		{model.Node26, "fs.writeFile('a', '', done); fs.writeFile('b', '', done); fs.stat('.', done)", ""},
		{model.Node8, "fs.writeFile('a', '')", "fs.writeFile(..., undefined)"},
		{model.Node26, "hash(); hash(); hash(); fs.stat('.', done)", ""},
		{model.Node26, "hash(); hash(); hash(); hash(); fs.stat('.', done)", "fs.stat has to wait"},
		{model.Node26, "process.env.UV_THREADPOOL_SIZE = 'many'; hash()", "UV_THREADPOOL_SIZE=many"},
		{model.Node26, "require('crypto').pbkdf2Sync('a', 'b', 1e9, 8, 'md5')", "crypto.pbkdf2(1000000000)"},
		{model.Node26, "require('crypto').randomBytes(-1)", "crypto.randomBytes(-1)"},
		{model.Node26, "require('crypto').createHash('sha3-256')", "sha3-256"},
		{model.Node26, "require('crypto').createHash('md5').update(1)", "hash.update(number)"},
		{model.Node26, "const h = require('crypto').createHash('md5'); h.digest(); h.update('')", "hash.update()"},
		{model.Node26, "require('crypto').scrypt", "crypto.scrypt"},
		{model.Node26, hears + "setTimeout(done)", ""},
		{model.Node26, hears + "setTimeout(done, 2 ** 31)", "process.on('warning')"},
		{model.Node26, hears + "for (let i = 0; i < 10; i++) process.on('x', done)", ""},
		{model.Node26, hears + "for (let i = 0; i < 11; i++) process.on('x', done)", "process.on('warning')"},
		{model.Node10, hears + "Promise.reject(1)", "process.on('warning')"},
	} {
		_, err := runOnce(test.model, test.source)
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s under %s: got %v, want %q", test.source, test.model.ID, err, test.want)
		}
	}
}

func TestRandomValuesMakeARunUnpredictable(t *testing.T) {
	for source, pattern := range map[string]string{
		"console.log(require('crypto').randomUUID())":                                `^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`,
		"require('crypto').randomBytes(3, (e, b) => console.log(b.toString('hex')))": `^[0-9a-f]{6}$`,
	} {
		outcome, err := runOnce(model.Node26, source)
		if err != nil || !outcome.Random || !regexp.MustCompile(pattern).MatchString(strings.Join(outcome.Lines, "")) {
			t.Errorf("%s: got %q, random %v, %v", source, outcome.Lines, outcome.Random, err)
		}
	}
}

func TestStandardErrorHasNoLineEndInItsEntry(t *testing.T) {
	outcome, err := runOnce(model.Node26, `process.stderr.write('slow\n')`)
	if err != nil || outcome.Entries[0].Text != "slow" {
		t.Errorf("got %+v, %v", outcome.Entries, err)
	}
}

func TestAnExitListenerCanChangeTheCodeOfACrash(t *testing.T) {
	for m, want := range map[*model.Model]int{model.Node8: 1, model.Node10: 5, model.Node26: 5} {
		if outcome, err := runOnce(m, "process.on('exit', () => { process.exitCode = 5 }); throw 1"); err != nil || outcome.ExitCode != want {
			t.Errorf("%s: got %d, %v, want %d", m.ID, outcome.ExitCode, err, want)
		}
	}
}

func TestRequireIsReachedWithoutItsName(t *testing.T) {
	for _, source := range []string{"arguments[1]", "eval('req' + 'uire')", `\u0072equire`} {
		config := sim.Config{Name: "p.js", Source: "console.log(typeof " + source + ")", Format: trace.CommonJS, Model: model.Node26}
		outcome, err := sim.Execute(config, func(r *sim.Run) { Run(r, new(script.Cache)) })
		if err != nil || outcome.Lines[0] != "function" {
			t.Errorf("%s: got %q, %v", source, outcome.Lines, err)
		}
	}
}
