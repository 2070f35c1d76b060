const state = { first: 'pending', second: 'pending' };
const show = (when) => console.log(when, state.first, state.second);

const first = new Promise((resolve) => {
  setTimeout(() => {
    resolve();
    show('timer');
  }, 100);
});

const second = first.then(() => {
  state.first = 'fulfilled';
  show('then');
  throw new Error('lost');
});

second.catch(() => {
  state.second = 'rejected';
});

show('script');
setTimeout(() => show('later'), 200);
