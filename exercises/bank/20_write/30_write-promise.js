class MyPromise {
  constructor(executor) {
    // Your code here.
  }

  then(onFulfilled, onRejected) {
    // Your code here.
  }
}
