const jobs = [['ham', 150], ['egg', 50], ['tea', 40], ['pie', 110]];

async function cook() {
  while (jobs.length > 0) {
    const [dish, ms] = jobs.shift();
    await new Promise((resolve) => setTimeout(resolve, ms));
    console.log(dish);
  }
}

Promise.race([cook(), cook()]).then(() => console.log('free'));
