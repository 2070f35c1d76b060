let resting = false;
function scroll(place) {
  if (resting) return;
  resting = true;
  setTimeout(() => (resting = false), 100);
  console.log(place);
}

setTimeout(scroll, 50, 'news');
setTimeout(scroll, 140, 'shop');
setTimeout(scroll, 190, 'end');
scroll('top');
