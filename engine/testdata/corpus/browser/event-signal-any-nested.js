const controller = new AbortController();
const first = AbortSignal.any([controller.signal]);
const second = AbortSignal.any([controller.signal]);
const inner = AbortSignal.any([first]);
for (const [name, signal] of Object.entries({ inner, second, first, source: controller.signal })) {
  signal.addEventListener('abort', () => console.log(name));
}
controller.abort();
