try {
  new Promise(() => {
    console.log('oven');
    throw new Error('burnt');
  }).catch((error) => console.log(error.message));
  console.log('dish');
} catch (error) {
  console.log('alarm');
}
