function MyPromise(executor) {
  var self = this; self.status = 'pending'; self.cbs = [];
  executor(function (v) { setTimeout(function () { self.status = 'done'; self.value = v; self.cbs.forEach(function (f) { f(v); }); }); });
}
MyPromise.prototype.then = function (f) { this.status === 'done' ? f(this.value) : this.cbs.push(f); return this; };
(async () => console.log('await', await new MyPromise(r => r(1))))();
Promise.resolve(2).then(v => console.log('native', v));
console.log(new MyPromise(() => {}));
