const user = { name: 'Ida' };
const report = (how) => console.log(how, user.name);

let watched = user;
if (Object.observe) {
  Object.observe(user, () => report('observe'));
} else {
  watched = new Proxy(user, {
    set(target, key, value) {
      report('proxy');
      return Reflect.set(target, key, value);
    },
  });
}

Promise.resolve().then(() => report('then'));
watched.name = 'Eva';
