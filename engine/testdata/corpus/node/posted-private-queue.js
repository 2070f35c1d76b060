class Q { #items = []; static n = 0; async *[Symbol.asyncIterator]() { while (this.#items.length) yield this.#items.shift(); } push(...x) { this.#items.push(...x); return this; } }
(async () => { for await (const v of new Q().push(1, Promise.resolve(2))) console.log(v ?? 'none', Q.n++); })();
queueMicrotask(() => console.log('m'));
