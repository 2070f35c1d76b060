Promise.resolve().then(() => console.log('salt'));
process.nextTick(() => console.log('lime'));
Promise.resolve().then(() => console.log('mint'));
process.nextTick(() => console.log('rum'));
