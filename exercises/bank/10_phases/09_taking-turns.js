function repeat(schedule, name, times) {
  if (times === 0) return;
  schedule(() => {
    console.log(name);
    repeat(schedule, name, times - 1);
  });
}

repeat(setImmediate, 'hop', 2);
repeat(setImmediate, 'skip', 2);
repeat((step) => Promise.resolve().then(step), 'run', 2);
