const next = typeof process !== 'undefined' && process.nextTick ? process.nextTick : typeof MutationObserver !== 'undefined' ? null : setTimeout;
console.log(typeof window, typeof setImmediate, typeof requestAnimationFrame, typeof global, typeof self);
next(() => console.log('next'));
if (require.main === module) console.log('main');
