let open = false;
setTimeout(() => {
  open = true;
  console.log('open');
}, 0);

function knock(tries) {
  if (open) return console.log('in');
  if (tries === 0) return console.log('home');
  Promise.resolve().then(() => knock(tries - 1));
}

knock(500);
