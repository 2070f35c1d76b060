// hosts: browser
async function work() {
  for (let i = 1; i <= 3; i++) { console.log('chunk', i); await scheduler.yield(); }
}
setTimeout(() => console.log('timeout'));
scheduler.postTask(() => console.log('urgent'), { priority: 'user-blocking' });
work();
