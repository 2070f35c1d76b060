const seen = [];

setTimeout(() => seen.push('owl'), 0);
setImmediate(() => {
  seen.push('bat');
  setImmediate(() => seen.push('cat'));
});

process.on('exit', () => seen.forEach((name) => console.log(name)));
