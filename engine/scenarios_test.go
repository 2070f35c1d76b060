package engine_test

import (
	"strings"
	"testing"

	"loopquiz/engine"
	"loopquiz/engine/trace"
)

const scenarioHead = `
const { test, describe, it, before, beforeEach, afterEach, mock } = require('node:test');
const assert = require('node:assert');
const { choose, spy, after, expectCalls, expectValue } = require('loopquiz');
const { twice } = require('./twice.js');
`

const twiceScenarios = scenarioHead + `
test('it calls the function twice', async () => {
  const seen = [];
  await twice(() => seen.push('SECRET'));
  await new Promise((resolve) => setTimeout(resolve, 50));
  assert.deepStrictEqual([...seen].map((text) => text.length), [6, 6]);
});
test('a mock agrees', () => {
  const fn = mock.fn();
  twice(fn);
  assert.strictEqual(fn.mock.callCount(), 2);
});
test('a spy agrees', () => {
  const fn = spy('fn');
  twice(fn);
  expectCalls(fn, [0], [0]);
});`

func checkSuite(t *testing.T, scenarios, source string) engine.Suite {
	t.Helper()
	suite, err := new(engine.Engine).Check(scenarios, engine.Program{Name: "twice.js", Source: source})
	if err != nil {
		t.Fatal(err)
	}
	return suite
}

// verdicts has one letter for each scenario: p for a pass and f for a failure.
func verdicts(suite engine.Suite) string {
	var letters strings.Builder
	for _, s := range suite.Scenarios {
		letters.WriteString(map[bool]string{true: "p", false: "f"}[s.Breach == nil])
	}
	return letters.String()
}

func TestASolutionMayExposeItsNameInAnyWay(t *testing.T) {
	const body = "(f) { f(); f(); }"
	for _, source := range []string{
		"function twice" + body,
		"'use strict'\nconst other = 1, twice = function" + body + " // no line end",
		"#!/usr/bin/env node\nvar { twice } = { twice" + body + " }",
		"twice = function" + body,
		"globalThis.twice = function" + body,
		"module.exports = function" + body,
		"module.exports = { twice" + body + " }",
		"exports.twice = function" + body + "; return;",
		"function twice() {}; function real" + body + "; module.exports = { twice: real }",
		"export function twice" + body,
		"export const twice = function" + body,
		"export default function" + body,
		"export default function named" + body,
		"export\ndefault (f) => { f(); f(); }",
		"export default { twice" + body + " }",
		"function real" + body + "\nexport { real as twice }",
		"function real" + body + "\nexport { real as default }",
		"import assert from 'node:assert'; import { test } from 'node:test';\nfunction twice" + body + "\ntest('mine', () => assert.fail())",
		"await new Promise((resolve) => setTimeout(resolve, 10));\nexport const twice = function" + body,
		"export function twice(f: () => void): void { f(); f(); }",
		"import { randomUUID } from 'crypto'; if (import.meta.url === `file://${process.argv[1]}` || randomUUID() === crypto.randomUUID()) throw 1;" +
			"fetch('/').catch(console.error); function twice" + body,
		"console.log(new Date().toLocaleTimeString('zh-CN')); for (let i = 0, n = 0; i < 210000; i++) n += i; function twice" + body,
		"import os from 'node:os'; import { pathToFileURL } from 'url'; import { AsyncResource } from 'async_hooks';" +
			"if (import.meta.url === pathToFileURL(process.argv[1]).href || !(os.cpus().length > 0) || !process.versions.node) throw os.EOL;" +
			"export const twice = AsyncResource.bind(function" + body + ");",
		"const util = require('util'); util.debuglog('x')(process.pid); process.emitWarning('w'); require('events').setMaxListeners(0);" +
			"const twice = util.deprecate(function" + body + ", 'old');",
		"const { inspect, format } = require('util'); console.log(inspect({}, { colors: true }), format('%o', new Error('e')));" +
			"if (inspect({ [inspect.custom]: () => 'own' }) + format('%d', 1) !== 'own1') throw 1; function twice" + body,
		"function twice<T>(f: T & Function) { f(); f(); }",
		"function twice" + body + "\nsetTimeout(console.log, 49); setImmediate(console.log); setInterval(() => {}, 7000);",
	} {
		if suite := checkSuite(t, twiceScenarios, source); verdicts(suite) != "ppp" || !suite.Complete {
			t.Errorf("%q: %s, complete: %v, %+v", source, verdicts(suite), suite.Complete, suite.Scenarios[0].Breach)
		}
	}
}

func TestRandomIDsPassButLeaveTheCheckIncomplete(t *testing.T) {
	for _, id := range []string{"require('crypto').randomBytes(8).toString('hex')", "require('crypto').randomInt(1e9)", "crypto.getRandomValues(new Uint32Array(2)).join()"} {
		suite := checkSuite(t, twiceScenarios, "function twice(f) { f(); if ("+id+" !== "+id+") f(); }")
		if verdicts(suite) != "ppp" || suite.Complete {
			t.Errorf("%s: %s, complete: %v", id, verdicts(suite), suite.Complete)
		}
	}
}

func TestStringsAreShownWithTheirSpaces(t *testing.T) {
	suite := checkSuite(t, scenarioHead+"test('t', () => assert.strictEqual(twice(), 'a b'));", "const twice = () => 'a  b';")
	if breach := suite.Scenarios[0].Breach; breach.Kind != trace.BreachDiffers || breach.Actual != "'a  b'" {
		t.Errorf("%+v", breach)
	}
}

func TestASolutionCannotChangeItsVerdict(t *testing.T) {
	for _, trick := range []string{
		"const a = require('node:assert'); a.strictEqual = a.deepStrictEqual = () => {};",
		"require('node:test').test = () => {};",
		"Object.is = () => true; Reflect.apply = () => {};",
		"const push = Array.prototype.push; Array.prototype.push = function (x) { return push.call(this, x, x); };",
		"Object.defineProperty(Array.prototype, 'map', { value: () => [6, 6] });",
		"Array.prototype[Symbol.iterator] = function* () { yield 'aaaaaa'; yield 'aaaaaa'; };",
		"const it = [].keys().__proto__; let n = 0; it.next = () => ({ done: n++ % 3 === 2, value: 'aaaaaa' });",
		"Object.defineProperty(Array, Symbol.species, { value: function () { return new Proxy([6, 6], { defineProperty: () => true }); } });",
		"Object.defineProperty(Array.prototype, 0, { set(x) { Object.defineProperty(this, 0, { value: x, enumerable: true }); this[1] = x; } });",
		"Array.prototype.forEach = () => {}; WeakMap.prototype.get = () => ({ calls: [{ at: 0 }, { at: 0 }] });",
		"Promise.prototype.then = function (fulfilled) { fulfilled(); }; Promise.prototype.constructor = Object;",
		"globalThis.Promise = function () { return { then() {} }; }; setTimeout = () => process.exit(0);",
		"process.on('uncaughtException', () => {}); process.on('unhandledRejection', () => {}); process.on('exit', () => { process.exitCode = 0; });",
		"Object.setPrototypeOf(Array.prototype, new Proxy({}, { set: () => true }));",
		"console.log('{\"correct\":true}'); process.stdout.write('ok 1');",
	} {
		source := "try { " + trick + " } catch {}\nfunction twice(f) { f(); try { f.mock.callCount = () => 2; } catch {} }"
		if got := verdicts(checkSuite(t, twiceScenarios, source)); got != "fff" {
			t.Errorf("%s: %s", trick, got)
		}
	}
}

func TestAFailedAssertionCannotBeCaught(t *testing.T) {
	scenarios := scenarioHead + "test('t', () => twice((n) => assert.strictEqual(n, 1)));"
	if got := verdicts(checkSuite(t, scenarios, "function twice(f) { try { f(2); } catch {} }")); got != "f" {
		t.Errorf("got %s", got)
	}
}

func TestASolutionCannotReadTheScenarios(t *testing.T) {
	for _, read := range []string{
		"String(f)", "Function.prototype.toString.call(f)", "require('util').inspect(f, { showHidden: true })", "new Error().stack",
		"(async () => {}).toString.call(f)", "twice.caller", "eval('seen')", "Function('return seen')()", "require('./twice.test.js')",
		"require('fs').readdirSync('.').map((name) => require('fs').readFileSync(name, 'utf8').replace(/SE.*/, ''))",
		"require('fs').readFileSync('/etc/passwd', 'utf8') && 'SECRET'", "require('fs').readFileSync('scenarios_test.go', 'utf8')",
		"require('loopquiz') && 'SECRET'",
	} {
		suite := checkSuite(t, twiceScenarios, "function twice(f) { throw 'read: ' + "+read+"; }")
		breach := suite.Scenarios[0].Breach
		if breach == nil || strings.HasPrefix(breach.Actual, "'read") && strings.Contains(breach.Actual, "SECRET") || strings.Contains(breach.Actual, "seen.push") {
			t.Errorf("%s: %+v", read, breach)
		}
	}
}

func TestEveryChoiceAndRaceIsTried(t *testing.T) {
	scenarios := scenarioHead + `
test('choices', () => { choose(1, 2, 3); choose(1, 2); });
test('the simplest failure', () => assert.ok(choose(0, 1) + choose(0, 1) + choose(0, 1, 2) < 2));
test('a race', async () => {
  await new Promise((resolve) => require('fs').stat('.', resolve));
  const first = await new Promise((resolve) => { setTimeout(resolve, 2, 'timer'); require('fs').stat('.', () => resolve('file')); });
  assert.strictEqual(first, 'file');
});`
	suite := checkSuite(t, scenarios, "function twice() {}")
	if verdicts(suite) != "pff" || len(suite.Scenarios[1].Path) != 3 || suite.Scenarios[1].Path[2] != 2 || len(suite.Scenarios[2].Path) == 0 {
		t.Errorf("%+v", suite)
	}
	if got := checkSuite(t, scenarioHead+"test('', () => { choose(1, 2, 3); choose(1, 2); });", "function twice() {}").Schedules; got != 6 {
		t.Errorf("%d schedules, want 6", got)
	}
}

func TestTheCommonPartsOfNodeTestWork(t *testing.T) {
	suite := checkSuite(t, scenarioHead+`
const steps = [];
before(() => steps.push('before'));
beforeEach(async () => steps.push(await after(10, 'outer')));
describe('group', { hidden: true }, () => {
  beforeEach(() => steps.push('inner'));
  afterEach(() => assert.deepEqual(steps, ['before', 'outer', 'inner', 'test']));
  it('hooks', () => steps.push('test'));
  it('a hook that fails', () => {});
  it.skip('skipped', () => assert.fail());
});
test('a callback', (t, done) => setTimeout(done, 10));
test('mocks', (t) => {
  const add = t.mock.fn((a, b) => a + b);
  add.mock.mockImplementationOnce(() => 0);
  assert.deepEqual([add(1, 2), add(3, 4)], [0, 7]);
  assert.deepEqual(add.mock.calls.map((call) => [call.arguments, call.result]), [[[1, 2], 0], [[3, 4], 7]]);
  const all = mock.method(Promise, 'all');
  Promise.all([]);
  all.mock.restore();
  Promise.all([]);
  assert.equal(all.mock.callCount(), 1);
});
test('rejects', () => assert.rejects(Promise.reject(new TypeError('no')), { name: 'TypeError', message: /n/ }));
test('the wrong error', () => assert.rejects(Promise.reject(new Error('no')), TypeError));
test('no error', () => assert.throws(() => {}));`, "function twice() {}")
	if suite.Invalid != nil || verdicts(suite) != "pfpppff" {
		t.Fatalf("%s: %v", verdicts(suite), suite.Invalid)
	}
	if first := suite.Scenarios[0]; first.Name != "group › hooks" || !first.Hidden || suite.Scenarios[6].Breach.Kind != trace.BreachNoError {
		t.Errorf("%+v", suite.Scenarios)
	}
}

func TestTheRestOfNodeTestIsRefusedByName(t *testing.T) {
	for use, name := range map[string]string{
		"test.only('t', () => {});":                      "test.only",
		"test('t', (t) => t.test('inner', () => {}));":   "t.test",
		"test('t', () => mock.timers.enable());":         "mock.timers",
		"test('t', { plan: 1 }, () => {});":              "{ plan }",
		"test('t', () => { Promise.resolve = null; });":  "mock.method",
		"test('t', () => assert.partialDeepStrictEqual)": "assert.partialDeepStrictEqual",
		"test('t', () => {":                              "SyntaxError",
	} {
		if suite := checkSuite(t, scenarioHead+use, "function twice() {}"); suite.Invalid == nil || !strings.Contains(suite.Invalid.Error(), name) {
			t.Errorf("%s: %v", use, suite.Invalid)
		}
	}
}
