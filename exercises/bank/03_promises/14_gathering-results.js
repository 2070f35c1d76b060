const brew = (drink, ms) =>
  new Promise((resolve) => {
    setTimeout(() => {
      console.log(drink);
      resolve(drink);
    }, ms);
  });

Promise.all([brew('tea', 70), brew('cola', 20)])
  .then((drinks) => console.log(drinks.join('+')));
