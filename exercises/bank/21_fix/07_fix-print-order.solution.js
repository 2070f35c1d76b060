async function makeTea(tea, boil, ms) {
  console.log('fill the kettle');
  await boil();
  console.log('the water boils');
  // The timer is set only now, so it counts from the boiling.
  await new Promise((resolve) => setTimeout(resolve, ms));
  console.log(`the ${tea} is ready`);
  console.log(`drink the ${tea}`);
}
