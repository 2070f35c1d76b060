async function cycle(lights, rounds, show) {
  for (let round = 0; round < rounds; round++) {
    for (const { color, ms } of lights) {
      show(color);
      await new Promise((resolve) => setTimeout(resolve, ms));
    }
  }
}
