async function retry(task, attempts, delay) {
  for (let attempt = 1; ; attempt++) {
    try {
      // Without await, a rejection would pass by the catch block.
      return await task();
    } catch (error) {
      if (attempt === attempts) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
