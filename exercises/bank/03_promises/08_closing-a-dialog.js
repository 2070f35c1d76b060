let answer;
let dialog = 'open';

const choice = new Promise((resolve) => (answer = resolve));
choice.then((button) => console.log(button, dialog));

function onClick() {
  answer('ok');
  dialog = 'closed';
  console.log('click');
}

setTimeout(onClick, 0);
