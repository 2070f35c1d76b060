let total = 0;

async function add(amount) {
  total += await amount;
  console.log(total);
}

add(5);
add(2);
total = 100;
console.log(total);
