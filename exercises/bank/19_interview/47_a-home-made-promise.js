function later(value) {
  return {
    then(callback) {
      setTimeout(() => callback(value), 0);
    },
  };
}

(async () => console.log(await later('silk')))();
later('wool').then((cloth) => console.log(cloth));
setTimeout(() => console.log('felt'), 0);
Promise.resolve('lace').then((cloth) => console.log(cloth));
