const mirrors = [
  new Promise((resolve) => setTimeout(resolve, 90, 'far')),
  new Promise((resolve) => setTimeout(resolve, 50, 'near')),
  new Promise((_, reject) => setTimeout(reject, 10, 'down')),
];

Promise.allSettled(mirrors).then((all) => console.log(all[2].status));
Promise.any(mirrors).then(console.log, console.log);
Promise.race(mirrors).then(console.log, console.log);
