let i = 0; const id = setInterval(() => { process.stdout.write('.'); if (++i === 3) { clearInterval(id); process.stdout.write('\n'); console.log('done'); } }, 10);
process.stdout.write('wait');
