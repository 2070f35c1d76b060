function* deal() {
  console.log('cut');
  yield 'ace';
  console.log('flip');
  yield 'jack';
}

const cards = deal();
console.log('bet');
Promise.resolve().then(() => console.log('chip'));
console.log(cards.next().value);
