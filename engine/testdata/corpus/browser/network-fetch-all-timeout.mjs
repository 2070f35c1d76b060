// hosts: browser
const withTimeout = (p, ms) => Promise.race([p, new Promise((_, no) => setTimeout(no, ms, new Error('timeout')))]);
const results = await withTimeout(Promise.all(['/data.json', '/a', '/b'].map(url => fetch(url))), 900);
console.log(results.map(r => r.ok + ':' + r.status).join());
const copy = results[0].clone();
console.log(await results[0].text(), results[0].bodyUsed, (await copy.json()).ok);
await results[0].json().catch(e => console.log(e.name));
await results[1].json().catch(e => console.log(e.name));
