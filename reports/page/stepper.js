"use strict";
// Draws the states that loopquiz computed. Nothing here knows how an event loop works.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const shownOutput = 500;
let model, run, position;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className || "";
  made.append(...children);
  return made;
}

function entries(listIndex) {
  const { entries = [], more } = data.lists[listIndex];
  const items = entries.map(({ label, prints, note, fresh }) =>
    element("li", fresh && "fresh", element("b", "", label), element("q", "", prints || ""), element("small", "", note || "")));
  return more ? [...items, element("li", "more", `+${more}`)] : items;
}

function drawRing(state) {
  const loop = element("span", "loop");
  const parts = new Set();
  for (const { stage, name, inLoop } of run.ring) {
    const stop = element("span", stage === state.stage ? "stop current" : "stop", name);
    if (inLoop) loop.append(stop);
    parts.add(inLoop ? loop : stop);
  }
  $("ring").replaceChildren(...parts);
}

function drawSource(state) {
  const source = $("source");
  source.querySelector(".current")?.classList.remove("current");
  const line = source.children[state.line - 1];
  if (!line) return;
  line.classList.add("current");
  const above = line.offsetTop - source.scrollTop;
  if (above < 0 || above + line.offsetHeight > source.clientHeight) source.scrollTop = line.offsetTop - source.clientHeight / 2;
}

function drawQueues(state, lists) {
  $("queues").replaceChildren(...run.queues.map(({ id, name, used }, i) => {
    const classes = [id, used ? "" : "unused", id === state.drains ? "draining" : ""];
    return element("div", classes.join(" "), element("dt", "", name), element("dd", "", element("ul", "", ...entries(lists[i]))));
  }));
}

function drawOutput({ printed = 0, prints, painted = "" }) {
  const output = $("output");
  const first = Math.max(0, printed - shownOutput);
  output.start = first + 1;
  output.replaceChildren(...(run.output || []).slice(first, printed).map((line) => element("li", "", line.text)));
  if (prints) output.lastChild.className = "fresh";
  output.scrollTop = output.scrollHeight;
  $("screen").hidden = !painted;
  $("painted").textContent = painted;
}

function goTo(wanted) {
  position = Math.max(0, Math.min(wanted, run.states.length - 1));
  const state = run.states[position];
  const [stack, held, ...queues] = state.lists;
  drawRing(state);
  drawSource(state);
  $("stack").replaceChildren(...entries(stack));
  $("held").replaceChildren(...entries(held));
  drawQueues(state, queues);
  drawOutput(state);
  $("says").textContent = state.says;
  $("position").textContent = `${state.step + 1} / ${run.steps} · ${state.time || 0} ms`;
  $("slider").value = position;
  for (const id of ["start", "back"]) $(id).ariaDisabled = position === 0;
  for (const id of ["forward", "next-output", "end"]) $(id).ariaDisabled = position === run.states.length - 1;
  rememberPlace(state);
}

// The address names the step, so that a link opens at it. Browsers limit how often it may change.
let remembering;
function rememberPlace(state) {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", `#${model.id}/${run.order}/${state.step + 1}`), 200);
}

function show(shownModel, shownRun = shownModel.runs[0], step = 0) {
  model = shownModel;
  run = shownRun;
  data.models.forEach((m, i) => ($("models").children[i].ariaPressed = m === model));
  $("orders").replaceChildren(...model.runs.map((r) => new Option(r.name, r.order, false, r === run)));
  $("orders").disabled = model.runs.length === 1;
  $("notes").textContent = (run.notes || []).join(" ");
  $("slider").max = run.states.length - 1;
  goTo(run.states.findIndex((state) => state.step >= step));
}

function showAddress() {
  const [id, order, step] = location.hash.slice(1).split("/");
  const named = data.models.find((m) => m.id === id);
  if (named) return show(named, named.runs.find((r) => r.order === Number(order)), step - 1);
  const first = data.models[data.start[0]];
  show(first, first.runs[data.start[1]]);
}

function seekOutput(direction) {
  let next = position + direction;
  while (run.states[next] && !run.states[next].prints) next += direction;
  goTo(next);
}

const after = (list, item) => list[(list.indexOf(item) + 1) % list.length];

const actions = {
  start: () => goTo(0),
  back: () => goTo(position - 1),
  forward: () => goTo(position + 1),
  end: () => goTo(Infinity),
  "next-output": () => seekOutput(1),
  "previous-output": () => seekOutput(-1),
  "next-model": () => show(after(data.models, model)),
  "next-order": () => show(model, after(model.runs, run)),
};

// A presenter's remote sends PageUp and PageDown.
const keys = {
  arrowright: "forward", pagedown: "forward", " ": "forward", arrowleft: "back", pageup: "back",
  home: "start", end: "end", n: "next-output", p: "previous-output", m: "next-model", o: "next-order",
};

addEventListener("keydown", (event) => {
  const action = actions[keys[event.key.toLowerCase()]];
  const pressesControl = event.key === " " && event.target.matches("button, select");
  if (!action || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", showAddress);
for (const button of document.querySelectorAll("nav button")) button.onclick = actions[button.id];
for (const m of data.models) $("models").append(Object.assign(element("button", "", m.name), { onclick: () => show(m) }));
$("orders").onchange = (event) => show(model, model.runs[event.target.selectedIndex]);
$("slider").oninput = (event) => goTo(event.target.valueAsNumber);
showAddress();
