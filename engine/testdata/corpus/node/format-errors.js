class HttpError extends Error {}
class Named extends Error { constructor(message) { super(message); this.name = 'Named'; } }
console.log(new Error('boom'));
console.log('caught', new TypeError('bad'), 'after');
console.log(new HttpError('404'), new Named('n'));
console.log(Object.assign(new Error('coded'), { code: 7 }));
console.log([new Error('inside')], { reason: new RangeError('keyed') });
const rejected = Promise.reject(new Error('no'));
rejected.catch((e) => console.log(e));
console.log(rejected);
try { null.x; } catch (e) { console.log(e); }
try { setTimeout('text'); } catch (e) { console.log(e, String(e), e.code); }
