const withTimeout = (p, ms) => Promise.race([p, new Promise((_, no) => setTimeout(no, ms, new Error('Timeout')))]);
withTimeout(new Promise(r => setTimeout(r, 90, 'slow')), 30).then(console.log, e => console.log(e.message));
withTimeout(Promise.resolve('fast'), 60).then(console.log);
