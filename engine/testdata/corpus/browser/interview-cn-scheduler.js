// hosts: browser
// 实现一个带并发限制的异步调度器，最多同时运行两个任务
class Scheduler {
  constructor(max) { this.max = max; this.count = 0; this.queue = []; }
  async add(fn) {
    if (this.count >= this.max) await new Promise(resolve => this.queue.push(resolve));
    this.count++;
    const res = await fn();
    this.count--;
    this.queue.length && this.queue.shift()();
    return res;
  }
}
const timeout = time => new Promise(resolve => setTimeout(resolve, time));
const scheduler = new Scheduler(2);
const addTask = (time, order) => scheduler.add(() => timeout(time)).then(() => console.log(order));
addTask(400, '1');
addTask(200, '2');
addTask(120, '3');
addTask(160, '4');
