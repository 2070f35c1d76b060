function poll(check, interval, limit) {
  return new Promise((resolve, reject) => {
    let pause;
    let over = false;
    const deadline = setTimeout(() => end(reject, new Error('timeout')), limit);

    function end(settle, result) {
      over = true;
      clearTimeout(deadline);
      clearTimeout(pause);
      settle(result);
    }

    async function attempt() {
      try {
        const value = await check();
        if (value) end(resolve, value);
        // The deadline may have passed during the await.
        else if (!over) pause = setTimeout(attempt, interval);
      } catch (error) {
        end(reject, error);
      }
    }

    attempt();
  });
}
