for (const [name, target] of Object.entries({ plain: new EventTarget(), window: globalThis, signal: new AbortController().signal })) {
  target.addEventListener('ping', () => console.log(name, 'bubble'));
  target.addEventListener('ping', () => console.log(name, 'capture'), true);
  target.dispatchEvent(new Event('ping'));
}
