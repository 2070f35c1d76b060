Promise.resolve()
  .then(() => {
    console.log('king');
    Promise.resolve()
      .then(() => console.log('pawn'))
      .then(() => console.log('rook'));
  })
  .then(() => console.log('queen'));
