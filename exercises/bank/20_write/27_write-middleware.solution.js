function compose(middleware) {
  return function run(context) {
    // An async function turns a throw into a rejection, and a plain value into a promise.
    async function dispatch(index) {
      if (index === middleware.length) return undefined;
      let called = false;
      return middleware[index](context, () => {
        if (called) return Promise.reject(new Error('next() called twice'));
        called = true;
        return dispatch(index + 1);
      });
    }
    return dispatch(0);
  };
}
