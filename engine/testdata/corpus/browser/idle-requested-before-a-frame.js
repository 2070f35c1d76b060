// race: an idle period that an earlier task asked for may come before a frame
setTimeout(() => requestIdleCallback(() => console.log('idle')), 25);
setTimeout(() => setTimeout(() => requestAnimationFrame(() => console.log('frame')), 0), 25);
