process.on('exit', () => console.log('end'));
setTimeout(() => console.log('taxi'), 30);

try {
  console.log('wait');
  await new Promise(() => {});
} finally {
  console.log('leave');
}
