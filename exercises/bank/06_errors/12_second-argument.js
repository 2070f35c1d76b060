Promise.resolve('nut')
  .then(
    (food) => {
      console.log(food);
      throw new Error('shell');
    },
    () => console.log('spit'),
  )
  .then(
    () => console.log('yum'),
    () => console.log('ouch'),
  );
