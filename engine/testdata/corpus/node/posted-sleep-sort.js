[40, 120, 80, 0].forEach(n => setTimeout(console.log, n, n));
for (var i = 0; i < 3; i++) (function (j) { setTimeout(() => console.log(new Date().getTime() > 0, j), 200); })(i);
