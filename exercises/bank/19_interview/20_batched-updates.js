let state = 0;
let view = 0;
let queued = false;

function setState(value) {
  state = value;
  if (queued) return;
  queued = true;
  Promise.resolve().then(() => {
    view = state;
    console.log('draw' + view);
  });
}

Promise.resolve().then(() => console.log('x' + view));
setState(1);
Promise.resolve().then(() => console.log('y' + view));
setState(2);
console.log('z' + view);
