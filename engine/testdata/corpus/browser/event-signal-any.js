// hosts: browser
const user = new AbortController();
const either = AbortSignal.any([user.signal, AbortSignal.timeout(60)]);
either.addEventListener('abort', () => {
  console.log('aborted:', either.reason.name, either.reason instanceof DOMException, either.reason instanceof Error);
  Promise.resolve().then(() => console.log('microtask'));
});
either.onabort = () => console.log('second listener');
setTimeout(() => console.log('30:', either.aborted), 30);
setTimeout(() => { user.abort(); console.log('100:', either.reason.name); }, 100);
