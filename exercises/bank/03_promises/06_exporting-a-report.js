const report = new Promise((resolve) => {
  setTimeout(() => {
    console.log('build');
    resolve('pdf');
  }, 50);
});

setTimeout(() => {
  report.then((file) => console.log(file));
  console.log('click');
}, 150);
