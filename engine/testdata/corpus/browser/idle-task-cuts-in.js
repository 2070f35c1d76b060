// hosts: browser
requestIdleCallback(() => { console.log('idle 1'); setTimeout(() => console.log('timeout')); });
requestIdleCallback(() => console.log('idle 2'));
scheduler.postTask(() => console.log('background task'), { priority: 'background' });
