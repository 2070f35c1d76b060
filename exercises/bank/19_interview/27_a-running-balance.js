let balance = 10;

const fee = async (amount) => amount;

async function chargeNow(amount) {
  balance -= await fee(amount);
  console.log('now', balance);
}

async function chargeLater(amount) {
  const due = await fee(amount);
  balance -= due;
  console.log('later', balance);
}

chargeLater(1);
chargeNow(2);
chargeLater(3);
balance += 100;
console.log('deposit', balance);
