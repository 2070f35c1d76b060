function makeTea(tea, boil, ms) {
  console.log('fill the kettle');
  boil().then(() => console.log('the water boils'));
  setTimeout(() => console.log(`the ${tea} is ready`), ms);
  console.log(`drink the ${tea}`);
}
