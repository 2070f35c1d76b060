document.body.innerHTML = '<div><button>Buy</button></div>';
const card = document.querySelector('div');
const button = document.querySelector('button');

function handle(name) {
  return () => {
    console.log(name);
    Promise.resolve().then(() => console.log(name, 'then'));
    setTimeout(() => console.log(name, 'timer'), 0);
  };
}

card.addEventListener('click', handle('card'));
button.addEventListener('click', handle('button'));

console.log('ready');
// user: click button
