let open;
new Promise((resolve) => { open = resolve; }).then(async () => {
  scheduler.postTask(() => console.log('visible task'));
  await scheduler.yield();
  console.log('plain continuation');
});
scheduler.postTask(open, { priority: 'background' });
