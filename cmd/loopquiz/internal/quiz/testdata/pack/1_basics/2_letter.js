console.log('q');
