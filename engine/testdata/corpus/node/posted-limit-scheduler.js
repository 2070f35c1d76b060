class Scheduler {
  constructor(max) { this.max = max; this.count = 0; this.queue = []; }
  async add(task) {
    if (this.count >= this.max) await new Promise(resolve => this.queue.push(resolve));
    this.count++;
    const res = await task();
    this.count--;
    if (this.queue.length) this.queue.shift()();
    return res;
  }
}
const timeout = time => new Promise(resolve => setTimeout(resolve, time));
const scheduler = new Scheduler(2);
const addTask = (time, order) => scheduler.add(() => timeout(time)).then(() => console.log(order));
addTask(400, '1'); addTask(200, '2'); addTask(120, '3'); addTask(160, '4');
