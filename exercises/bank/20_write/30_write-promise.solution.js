class MyPromise {
  #state = 'pending';
  #result;
  #waiting = [];

  constructor(executor) {
    this.#follow(executor);
  }

  // Runs an executor, or the then of a thenable. Only its first answer counts, be it a call or a throw.
  #follow(start) {
    let answered = false;
    const once = (act) => (result) => {
      if (answered) return;
      answered = true;
      act(result);
    };
    const reject = once((reason) => this.#settle('rejected', reason));
    try {
      start(once((value) => this.#resolve(value)), reject);
    } catch (error) {
      reject(error);
    }
  }

  // The promise resolution procedure.
  #resolve(value) {
    let then;
    try {
      if (value === this) throw new TypeError('A promise cannot be resolved with itself');
      // then is read only once, since it may be a getter.
      if (Object(value) === value) then = value.then;
    } catch (error) {
      this.#settle('rejected', error);
      return;
    }
    if (typeof then === 'function') this.#follow((resolve, reject) => then.call(value, resolve, reject));
    else this.#settle('fulfilled', value);
  }

  #settle(state, result) {
    this.#state = state;
    this.#result = result;
    for (const react of this.#waiting.splice(0)) queueMicrotask(react);
  }

  then(onFulfilled, onRejected) {
    return new MyPromise((resolve, reject) => {
      const react = () => {
        const [handler, passOn] = this.#state === 'fulfilled' ? [onFulfilled, resolve] : [onRejected, reject];
        try {
          if (typeof handler === 'function') resolve(handler(this.#result));
          else passOn(this.#result);
        } catch (error) {
          reject(error);
        }
      };
      if (this.#state === 'pending') this.#waiting.push(react);
      else queueMicrotask(react);
    });
  }
}
