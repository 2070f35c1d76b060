let x = 0;
let requested = false;

function move(by) {
  x += by;
  if (requested) return;
  requested = true;
  requestAnimationFrame(() => {
    requested = false;
    console.log('x' + x);
    if (x < 10) move(10);
  });
}

move(1);
move(2);
queueMicrotask(() => move(4));
