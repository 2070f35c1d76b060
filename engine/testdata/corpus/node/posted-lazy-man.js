class LazyManClass {
  constructor(name) { this.tasks = []; console.log(`Hi I am ${name}`); setTimeout(() => this.next(), 0); }
  next() { const fn = this.tasks.shift(); fn && fn(); }
  eat(food) { this.tasks.push(() => { console.log(`I am eating ${food}`); this.next(); }); return this; }
  sleepFirst(s) { this.tasks.unshift(() => setTimeout(() => { console.log(`等待了${s}秒...`); this.next(); }, s * 30)); return this; }
}
new LazyManClass('Tony').eat('lunch').sleepFirst(2).eat('dinner');
