function slideshow(slides, ms, show) {
  for (var i = 0; i < slides.length; i++) {
    setTimeout(function () {
      show(i + 1, slides[i]);
    }, ms * (i + 1));
  }
}
