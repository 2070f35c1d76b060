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

// redraw fills a box unless it already shows the same: most panels do not change from one step to the next.
function redraw(box, key, children) {
  if (box.shows !== key) box.replaceChildren(...children());
  box.shows = key;
}

const marks = ["", "changed", "subject"];

function entries(listIndex) {
  let { entries = [], more = 0 } = data.lists[listIndex];
  const items = [];
  for (const { label, prints, value, state = "", waiters, note, mark = 0, skipped } of entries) {
    if (skipped) items.push(element("li", "more", `+${skipped}`));
    more -= skipped || 0;
    const parts = Object.entries({ b: label, q: prints, samp: value, i: waiters?.join(", "), small: note }).filter(([, text]) => text);
    const item = element("li", `${marks[mark]} ${state}`, ...parts.map(([tag, text]) => element(tag, "", text)));
    item.title = parts.map(([, text]) => text).join("  ");
    items.push(item);
  }
  return more ? [...items, element("li", "more", `+${more}`)] : items;
}

// build makes the parts that depend on the run, and not on the step.
function build() {
  const loop = element("span", "loop");
  const parts = new Set();
  for (const { name, inLoop } of run.ring) {
    const stop = element("span", "stop", name);
    if (inLoop) loop.append(stop);
    parts.add(inLoop ? loop : stop);
  }
  $("ring").replaceChildren(...parts);
  const rows = run.queues.map(({ id, name }) => element("div", id, element("dt", "", name), element("dd", "", element("ul"))));
  $("queues").replaceChildren(...rows, element("div", "unused", run.unused));
  $("output").shows = undefined;
  $("screen").hidden = !run.states.some((state) => state.about === "painted");
}

function drawRing(state) {
  $("ring").querySelectorAll(".stop").forEach((stop, i) => stop.classList.toggle("current", run.ring[i].stage === state.stage));
}

function drawSource(state) {
  $("source").querySelector(".current")?.classList.remove("current");
  $("source").children[state.line - 1]?.classList.add("current");
}

function drawQueues(state) {
  run.queues.forEach(({ id }, i) => {
    const row = $("queues").children[i], list = state.lists[lists.length + i];
    row.classList.toggle("draining", id === state.drains);
    redraw(row.querySelector("ul"), list, () => entries(list));
  });
}

function drawOutput({ printed = 0, prints, painted = "" }) {
  const output = $("output"), first = Math.max(0, printed - shownOutput);
  redraw(output, printed, () => {
    output.start = first + 1;
    return (run.output || []).slice(first, printed).map(({ text, error }) => element("li", error && "error", text));
  });
  output.lastChild?.classList.toggle("subject", !!prints);
  redraw($("painted"), painted, () => [painted || "\u00a0"]);
}

const lists = ["stack", "held", "variables", "promises"];
const drawList = (i, state) => redraw($(lists[i]), state.lists[i], () => entries(state.lists[i]));

// measure draws each panel at its fullest, and gives it that much room as far as the window allows.
function measure() {
  const weight = (index) => (data.lists[index].entries || []).reduce((size, entry) => size + 80 + JSON.stringify(entry).length, 0);
  const fullest = (i) => [...new Set(run.states.map((state) => state.lists[i]))].reduce((a, b) => (weight(b) > weight(a) ? b : a));
  const state = { lists: run.states[0].lists.map((_, i) => fullest(i)) };
  lists.forEach((id, i) => {
    drawList(i, state);
    $(id).parentNode.hidden = i > 1 && !$(id).firstChild;
  });
  drawQueues(state);
  drawOutput(run.states.at(-1));
  document.body.classList.add("measuring");
  const sections = [...document.querySelectorAll("section")];
  const heights = sections.map((section) => section.offsetHeight + 1);
  sections.forEach((section, i) => section.style.setProperty("--fullest", `${heights[i]}px`));
  document.body.classList.remove("measuring");
}

// distance is how far to scroll for an item to lie between two edges. The top of a tall one wins.
function distance(item, top, bottom) {
  const box = item.getBoundingClientRect();
  return Math.min(box.top - top, Math.max(0, box.bottom - bottom));
}

// reveal scrolls each panel to what has changed in it, and on a phone the page to what the step is about.
function reveal(state) {
  const focusOf = (id) => $(id).querySelector(".subject, .current") ?? [...$(id).querySelectorAll(".changed")].pop() ??
    (id === "output" ? $(id).lastChild : $(id).firstElementChild);
  for (const id of ["source", "queues", "output", ...lists]) {
    const item = focusOf(id), { top, bottom, height } = $(id).getBoundingClientRect();
    if (!item || (id === "source" && !state.line)) continue;
    const margin = Math.max(0, Math.min(id === "source" ? 40 : 4, (height - item.offsetHeight) / 2));
    $(id).scrollTop += distance(item, top + margin, bottom - margin);
  }
  if (!state.about || getComputedStyle($("source").parentNode).position !== "sticky") return;
  if (state.about === "ring") return scrollTo(0, 0);
  const edges = [$("source").parentNode.offsetHeight + 4, innerHeight - document.querySelector("footer").offsetHeight];
  for (const item of [$(state.about).closest("section"), focusOf(state.about) ?? $(state.about)]) scrollBy(0, distance(item, ...edges));
}

function goTo(wanted) {
  position = Math.max(0, Math.min(wanted, run.states.length - 1));
  const state = run.states[position];
  drawRing(state);
  drawSource(state);
  lists.forEach((_, i) => drawList(i, state));
  drawQueues(state);
  drawOutput(state);
  $("says").textContent = state.says;
  $("position").textContent = `${state.step + 1} / ${run.steps} · ${state.time || 0} ms`;
  $("slider").value = position;
  for (const id of ["start", "back"]) $(id).ariaDisabled = position === 0;
  for (const id of ["forward", "next-output", "end"]) $(id).ariaDisabled = position === run.states.length - 1;
  reveal(state);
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
  $("orders").hidden = model.runs.length === 1;
  $("notes").textContent = (run.notes || []).join(" ");
  $("slider").max = run.states.length - 1;
  build();
  measure();
  goTo(run.states.findLastIndex((state) => state.step <= step));
}

function showAddress() {
  const [id, order, step] = location.hash.slice(1).split("/");
  const named = data.models.find((m) => m.id === id);
  if (named) return show(named, named.runs.find((r) => r.order === Number(order)), step - 1);
  const first = data.models[data.start[0]];
  show(first, first.runs[data.start[1]], data.start[2]);
}

function seekOutput(direction) {
  let next = position + direction;
  while (run.states[next] && !run.states[next].prints) next += direction;
  goTo(next);
}

function switchTo(otherModel, otherRun) {
  if (otherModel !== model || (otherRun && otherRun !== run)) show(otherModel, otherRun);
}

const after = (list, item) => list[(list.indexOf(item) + 1) % list.length];

const actions = {
  start: () => goTo(0),
  back: () => goTo(position - 1),
  forward: () => goTo(position + 1),
  end: () => goTo(Infinity),
  "next-output": () => seekOutput(1),
  "previous-output": () => seekOutput(-1),
  "next-model": () => switchTo(after(data.models, model)),
  "next-order": () => switchTo(model, after(model.runs, run)),
};

// A presenter's remote sends PageUp and PageDown.
const keys = {
  arrowright: "forward", pagedown: "forward", " ": "forward", arrowleft: "back", pageup: "back",
  home: "start", end: "end", n: "next-output", p: "previous-output", m: "next-model", o: "next-order",
};

// Space presses a control only for someone who reached it with Tab. After a click, it goes on stepping.
let tabbed = false;
addEventListener("pointerdown", () => (tabbed = false));
addEventListener("keydown", (event) => {
  tabbed ||= event.key === "Tab";
  const action = actions[keys[event.key.toLowerCase()]];
  const pressesControl = tabbed && event.key === " " && event.target.matches("button, select");
  if (!action || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!tabbed) document.activeElement.blur();
  action();
});
addEventListener("hashchange", showAddress);
addEventListener("resize", () => {
  measure();
  goTo(position);
});
for (const button of document.querySelectorAll("nav button")) button.onclick = actions[button.id];
for (const m of data.models) $("models").append(Object.assign(element("button", "", m.name), { onclick: () => switchTo(m) }));
$("orders").onchange = (event) => show(model, model.runs[event.target.selectedIndex]);
$("slider").oninput = (event) => goTo(event.target.valueAsNumber);
showAddress();
