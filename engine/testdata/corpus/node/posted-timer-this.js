const obj = { name: 'o', a() { setTimeout(function () { console.log(typeof this, this === obj, this.name); }, 0); }, b() { setTimeout(() => console.log(this.name), 0); } };
obj.a(); obj.b(); setTimeout(obj.b.bind(obj), 30); console.log(this);
