function slideshow(slides, ms, show) {
  // let makes a new i for each pass, and each callback keeps its own.
  for (let i = 0; i < slides.length; i++) {
    setTimeout(function () {
      show(i + 1, slides[i]);
    }, ms * (i + 1));
  }
}
