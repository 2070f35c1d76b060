scheduler.postTask(async () => {
  await new Promise((resolve) => setTimeout(resolve));
  await new Promise((resolve) => setTimeout(resolve));
  scheduler.postTask(() => console.log('visible task'));
  await scheduler.yield();
  console.log('background continuation');
}, { priority: 'background' });
