// hosts: browser
// 下面代码输出什么？
var name = 123;
var top = 'top';
var status = null;
var obj = {
  name: '对象',
  say: function () {
    setTimeout(function () { console.log(typeof this.name, this.name); }, 0);
    setTimeout(() => console.log(this.name), 0);
  }
};
obj.say();
console.log(typeof top, typeof status, window.length);
for (var i = 0; i < 3; i++) setTimeout(function () { console.log(i); }, i * 30);
