const sleep = ms => new Promise(r => setTimeout(r, ms));
async function retry(fn, n) { for (let i = 1; ; i++) { try { return await fn(i); } catch (e) { console.warn(e.message); console.log(`attempt ${i} failed`); if (i >= n) throw e; await sleep(2 ** i); } } }
retry(async i => { if (i < 3) throw new Error('x'); return { ok: true, i }; }, 5).then(r => console.log('result:', r, JSON.stringify(r)));
