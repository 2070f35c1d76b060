var pets = ['cat', 'dog'];

for (var i = 0; i < pets.length; i++) {
  (function (n) {
    setTimeout(function () {
      console.log(pets[n] + '/' + pets[i]);
    }, 0);
  })(i);
}
