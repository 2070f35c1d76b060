for (let seat = 0; seat < 5; seat++) {
  setTimeout(() => {
    console.log(seat);
    seat += 10;
  }, 0);
  seat++;
}
