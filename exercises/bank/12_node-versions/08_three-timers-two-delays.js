function timer(name, delay) {
  setTimeout(() => {
    console.log(name);
    Promise.resolve().then(() => console.log(name + '!'));
  }, delay);
}

timer('ox', 10);
timer('yak', 10);
timer('emu', 40);

const until = Date.now() + 80;
while (Date.now() < until);
