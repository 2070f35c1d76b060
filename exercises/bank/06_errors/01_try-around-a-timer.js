try {
  setTimeout(() => {
    console.log('fuse');
    throw new Error('bang');
  }, 0);
} catch (error) {
  console.log('safe');
} finally {
  console.log('tidy');
}
